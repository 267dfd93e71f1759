#include "core/formats/foreign/notation.h"

#include "core/base/strings.h"
#include "core/formats/move_words.h"

#include <algorithm>

namespace quadrille {
namespace {

/// Removes a step such as "L3" from the front, if it starts with one of the two letters.
int takeStep(std::string_view& text, char backwards, char forwards) {
    if (!text.starts_with(backwards) && !text.starts_with(forwards))
        return 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const int length = parseNumber<std::uint8_t>(text.substr(1, end - 1)).value_or(0);
    const int sign = text.front() == backwards ? -1 : 1;
    if (length > 0)
        text.remove_prefix(end);
    return sign * length;
}

std::optional<Cell> offsetFromCentre(std::string_view word) {
    const std::string upper = upperCase(word);
    std::string_view rest = upper;
    const int column = takeStep(rest, 'L', 'R');
    const int row = takeStep(rest, 'U', 'D');
    if (word == "0" || (rest.empty() && !word.empty()))
        return Cell{row, column};
    return std::nullopt;
}

std::optional<Cell> cellOf(std::string_view text, const Notation& notation) {
    if (text.size() == 2 && isLetter(text[0]) && isLetter(text[1]))
        return Cell{(text[1] | 0x20) - 'a', (text[0] | 0x20) - 'a'};
    if (const auto [x, y] = splitOnce(text, ','); !y.empty())
        return Cell{parseNumber<short>(y).value_or(0) - 1, parseNumber<short>(x).value_or(0) - 1};
    if (notation.isFromCentre) {
        const auto offset = offsetFromCentre(text);
        return offset ? std::optional(notation.board.centre() + *offset) : std::nullopt;
    }
    const auto point = parsePoint(notation.board, text, notation.lettering);
    return point ? std::optional(*point) : std::nullopt;
}

} // namespace

bool isOnlyFromCentre(std::string_view word) {
    return (word == "0" || (word.size() > 3 && word.size() < 7 && !looksLikeAPoint(word))) &&
           offsetFromCentre(word);
}

Notation Notation::of(const Transcript& game, Size board, Lettering usual) {
    if (usual == Lettering::WithI)
        return {board, equalsIgnoringCase(game.tag({"columns"}).text, "without I")
                           ? Lettering::WithoutI
                           : usual};
    // Pente's board has no column U.
    const auto isAStep = [&](const Transcript::Move& move) {
        const std::string_view word = game.pointOf(move);
        return isOnlyFromCentre(word) || (looksLikeAPoint(word) && upperCase(word).front() == 'U');
    };
    return {board, usual,
            std::ranges::any_of(game.moves, isAStep) && offsetFromCentre(game.firstMove())};
}

Result<Cell> Notation::read(std::string_view text) const {
    if (const auto cell = cellOf(text, *this); cell && board.contains(*cell))
        return *cell;
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

Result<std::vector<Cell>> Notation::readRectangle(std::string_view text) const {
    const auto [first, last] = splitOnce(text, ':');
    const auto from = read(first);
    const auto to = last.empty() ? from : read(last);
    if (!from || !to)
        return (from ? to : from).error();
    std::vector<Cell> cells;
    for (int row = std::min(from->row, to->row); row <= std::max(from->row, to->row); ++row)
        for (int column = std::min(from->column, to->column);
             column <= std::max(from->column, to->column); ++column)
            cells.push_back({row, column});
    return cells;
}

} // namespace quadrille
