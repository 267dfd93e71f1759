#include "core/morpion/solitaire/notation.h"

#include "core/base/strings.h"

namespace quadrille::morpion::solitaire {
namespace {

std::string formatPlace(Cell point) {
    return std::to_string(point.column) + ',' + std::to_string(point.row);
}

std::optional<Cell> parsePlace(std::string_view text) {
    const auto [x, y] = splitOnce(text, ',');
    const auto column = parseNumber<short>(x);
    const auto row = parseNumber<short>(y);
    return column && row ? std::optional(Cell{*row, *column}) : std::nullopt;
}

/// For a move that is not among the possible ones.
std::string whyNot(const Sheet& sheet, Cell point, Line line) {
    const Cell span = line.last - line.first;
    const Cell axis{span.row / (pointsInALine - 1), span.column / (pointsInALine - 1)};
    if (std::ranges::count(axes, axis) == 0 || (pointsInALine - 1) * axis != span)
        return "its ends are not those of five points in a row";
    if (!line.covers(point))
        return "the new point is not on its line";
    if (sheet.isMarked(point))
        return formatPlace(point) + " is marked already";
    for (int place = 0; place < pointsInALine; ++place)
        if (const Cell other = line.first + place * axis; other != point && !sheet.isMarked(other))
            return formatPlace(other) + " is not marked";
    return sheet.lines() == Lines::Touching ? "its line overlaps another"
                                            : "its line touches another in the same direction";
}

Result<Move> parseMove(const Sheet& sheet, std::string_view word) {
    std::vector<std::optional<Cell>> places;
    std::ranges::transform(split(word, '/'), std::back_inserter(places), parsePlace);
    if (places.size() != 3 || std::ranges::count(places, std::optional<Cell>()) > 0)
        return Text::verbatim('"' + excerpt(word) + "\" is not a move such as 4,3/0,3/4,3");
    const Line line{std::min(*places[1], *places[2]), std::max(*places[1], *places[2])};
    for (const Move move : sheet.possible())
        if (move.point() == places[0] && move.line() == line)
            return move;
    return Text::verbatim(whyNot(sheet, *places[0], line));
}

} // namespace

std::string idOf(Lines lines) {
    return lines == Lines::Touching ? "5T" : "5D";
}

std::optional<Lines> parseLines(std::string_view id) {
    for (const Lines lines : {Lines::Touching, Lines::Disjoint})
        if (equalsIgnoringCase(id, idOf(lines)))
            return lines;
    return std::nullopt;
}

std::string formatMoves(std::span<const Move> moves) {
    std::vector<std::string> names;
    for (const Move move : moves)
        names.push_back(join({formatPlace(move.point()), formatPlace(move.line().first),
                              formatPlace(move.line().last)},
                             "/"));
    return join(names, " ");
}

Result<Sheet> parseGame(Lines lines, std::string_view text) {
    Sheet sheet(lines);
    for (const std::string_view word : words(text)) {
        const auto move = parseMove(sheet, word);
        if (!move)
            return Text::verbatim("move " + std::to_string(sheet.played().size() + 1) + ": " +
                                  move.error().english() + '.');
        sheet.play(*move);
    }
    return sheet;
}

} // namespace quadrille::morpion::solitaire
