#include "core/base/point_notation.h"

#include "core/base/strings.h"

namespace quadrille {
namespace {
constexpr std::string_view letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
}

char columnLetter(int column) {
    return letters.at(static_cast<std::size_t>(column));
}

std::string formatPoint(Size board, Cell point) {
    return columnLetter(point.column) + std::to_string(board.rows - point.row);
}

Result<Cell> parsePoint(Size board, std::string_view text) {
    if (!text.empty()) {
        const std::size_t column = letters.find(upperCase(text.substr(0, 1)));
        const int number = parseNumber<short>(text.substr(1)).value_or(0);
        const Cell point{board.rows - number, static_cast<int>(column)};
        if (column != std::string_view::npos && board.contains(point))
            return point;
    }
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

} // namespace quadrille
