#include "core/formats/foreign/notation.h"

#include "core/base/point_notation.h"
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

std::optional<Cell> cellOf(Size board, std::string_view text, Notation notation) {
    const std::string upper = upperCase(text);
    if (const auto [x, y] = splitOnce(text, ','); !y.empty())
        return Cell{parseNumber<short>(y).value_or(0) - 1, parseNumber<short>(x).value_or(0) - 1};
    if (upper.size() == 2 && isLetter(upper[0]) && isLetter(upper[1]))
        return Cell{upper[1] - 'A', upper[0] - 'A'};
    if (notation == Notation::FromCentre) {
        const auto offset = offsetFromCentre(text);
        return offset ? std::optional(board.centre() + *offset) : std::nullopt;
    }
    if (notation == Notation::WithI && looksLikeAPoint(upper))
        return Cell{board.rows - *parseNumber(upper.substr(1)), upper[0] - 'A'};
    const auto point = parsePoint(board, text, Lettering::WithoutI);
    return point ? std::optional(*point) : std::nullopt;
}

} // namespace

bool isOnlyFromCentre(std::string_view word) {
    return (word == "0" || (word.size() > 3 && word.size() < 7 && !looksLikeAPoint(word))) &&
           offsetFromCentre(word);
}

Result<Cell> readPoint(Size board, std::string_view text, Notation notation) {
    if (const auto cell = cellOf(board, text, notation); cell && board.contains(*cell))
        return *cell;
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

std::vector<Notation> notationsOf(const Transcript& game, const ForeignVariant& variant) {
    std::string columns;
    bool isFromCentre = false;
    for (const Transcript::Move& move : game.moves) {
        if (looksLikeAPoint(move.point.text))
            columns += move.point.text.front();
        isFromCentre = isFromCentre || isOnlyFromCentre(move.point.text);
    }
    columns = upperCase(columns);
    const auto uses = [&](int letter) {
        return columns.find(static_cast<char>(letter)) != std::string::npos;
    };
    if (variant.columns == Columns::WithoutI) {
        const bool hasSteps =
            (isFromCentre || uses('U')) && offsetFromCentre(game.moves[1].point.text);
        return {hasSteps ? Notation::FromCentre : Notation::WithoutI};
    }
    const std::string stated = lowerCase(game.tag({"columns"}).text);
    if (variant.columns == Columns::WithI && stated != "without i")
        return {Notation::WithI};
    if (stated == "with i" || stated == "without i")
        return {stated == "with i" ? Notation::WithI : Notation::WithoutI};
    if (uses('I'))
        return {Notation::WithI};
    // Only the lettering without I reaches that last letter, and up to H the two agree.
    if (uses('A' + variant.board.columns) ||
        std::ranges::all_of(columns, [](char letter) { return letter < 'I'; }))
        return {Notation::WithoutI};
    if (game.isMoveString)
        return {Notation::WithI};
    return {Notation::WithI, Notation::WithoutI};
}

} // namespace quadrille
