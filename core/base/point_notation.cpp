#include "core/base/point_notation.h"

#include "core/base/strings.h"

namespace quadrille {
namespace {

std::string_view lettersOf(Lettering lettering) {
    return lettering == Lettering::WithI ? "ABCDEFGHIJKLMNOPQRSTUVWXY"
                                         : "ABCDEFGHJKLMNOPQRSTUVWXYZ";
}

} // namespace

char columnLetter(int column, Lettering lettering) {
    return lettersOf(lettering).at(static_cast<std::size_t>(column));
}

std::string formatPoint(Size board, Cell point, Lettering lettering) {
    return columnLetter(point.column, lettering) + std::to_string(board.rows - point.row);
}

Result<Cell> parsePoint(Size board, std::string_view text, Lettering lettering) {
    if (!text.empty()) {
        const std::size_t column = lettersOf(lettering).find(upperCase(text.substr(0, 1)));
        const int number = parseNumber<short>(text.substr(1)).value_or(0);
        const Cell point{board.rows - number, static_cast<int>(column)};
        if (column != std::string_view::npos && board.contains(point))
            return point;
    }
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

} // namespace quadrille
