#include "core/naval/solitaire/puzzle.h"

#include "core/base/strings.h"
#include "core/game/options.h"
#include "core/naval/notation.h"

namespace quadrille::naval::solitaire {
namespace {

/// In the order of Piece.
constexpr std::array<std::string_view, 7> pieceNames{"water",  "single", "middle", "top",
                                                     "bottom", "left",   "right"};

Result<std::vector<int>> parseList(std::string_view text, int least, int most, const Text& rule) {
    std::vector<int> numbers;
    for (const std::string_view field : split(text, ',')) {
        const auto number = parseNumber(field);
        if (!number || *number < least || *number > most)
            return rule.with(excerpt(field)).with(most);
        numbers.push_back(*number);
    }
    return numbers;
}

Status readGiven(std::string_view text, Puzzle& puzzle) {
    const auto [name, shape] = splitOnce(text, '=');
    const auto cell = parseCell(puzzle.size(), name);
    if (!cell)
        return cell.error();
    const auto piece = std::ranges::find(pieceNames, lowerCase(shape)) - pieceNames.begin();
    if (piece == std::ssize(pieceNames))
        return phrase("Options", "\"%1\" is not one of: %2.")
            .with(excerpt(shape))
            .with(join({pieceNames.begin(), pieceNames.end()}, ", "));
    if (std::ranges::count(puzzle.givens, *cell, &Given::cell) > 0)
        return phrase("Record", "\"%1\" is given twice.").with(formatCell(*cell));
    puzzle.givens.push_back({*cell, static_cast<Piece>(piece)});
    return success;
}

} // namespace

std::optional<Cell> bodyOf(Piece piece) {
    constexpr std::array<std::optional<Cell>, 7> steps{{{}, {}, {}, down, -down, across, -across}};
    return steps.at(static_cast<std::size_t>(piece));
}

Piece pieceAt(Cell cell, const Fleet& fleet) {
    const auto ship = std::ranges::find_if(fleet, [&](const Ship& s) { return s.covers(cell); });
    if (ship == fleet.end())
        return Piece::Water;
    if (ship->length == 1)
        return Piece::Single;
    if (cell == ship->first)
        return ship->heading == down ? Piece::Top : Piece::Left;
    if (cell == ship->last())
        return ship->heading == down ? Piece::Bottom : Piece::Right;
    return Piece::Middle;
}

std::string formatPuzzle(const Puzzle& puzzle) {
    std::vector<std::string> givens;
    givens.reserve(puzzle.givens.size());
    for (const auto& [cell, piece] : puzzle.givens)
        givens.push_back(formatCell(cell) + '=' +
                         std::string(pieceNames.at(static_cast<std::size_t>(piece))));
    return join({formatNumbers(puzzle.fleet), formatNumbers(puzzle.rowTotals),
                 formatNumbers(puzzle.columnTotals), givens.empty() ? "-" : join(givens, ",")},
                " ");
}

Result<Puzzle> parsePuzzle(std::string_view text) {
    const std::string plain = withPlainSpaces(trimmed(text));
    const std::vector<std::string_view> fields = words(plain);
    if (fields.size() != 4)
        return Text::verbatim("A puzzle is four words: the fleet, the rows' totals, the columns' "
                              "totals, and the given cells or \"-\".");
    const Text totalRule = phrase("Solitaire", "The total \"%1\" is not a number from 0 to %2.");
    const std::array lists{
        parseList(fields[0], 1, longestLength,
                  phrase("Solitaire", "The length \"%1\" is not a number from 1 to %2.")),
        parseList(fields[1], 0, largestSide, totalRule),
        parseList(fields[2], 0, largestSide, totalRule)};
    for (const auto& list : lists)
        if (!list)
            return list.error();
    Puzzle puzzle{*lists[0], *lists[1], *lists[2]};
    if (std::max(puzzle.size().rows, puzzle.size().columns) > largestSide)
        return phrase("Naval", "A sea has from 1 to %1 rows and columns.").with(largestSide);
    std::ranges::sort(puzzle.fleet, std::greater{});
    if (fields[3] != "-")
        for (const std::string_view given : split(fields[3], ','))
            if (const Status read = readGiven(given, puzzle); !read)
                return read.error();
    return puzzle;
}

Sheet blankSheet(const Puzzle& puzzle) {
    Sheet sheet;
    for (const auto& [cell, piece] : puzzle.givens)
        (piece == Piece::Water ? sheet.water : sheet.ships) |= Area(cell);
    return sheet;
}

Fleet shipsIn(const Area& cells) {
    Fleet fleet;
    for (const Cell first : (cells - cells.shifted(across) - cells.shifted(down)).cells()) {
        Ship ship{first, cells.contains(first + down) ? down : across};
        while (cells.contains(ship.at(ship.length)))
            ++ship.length;
        if (!Area(ship.cells()).neighbours().meets(cells))
            fleet.push_back(ship);
    }
    std::ranges::stable_sort(fleet, std::greater{}, &Ship::length);
    return fleet;
}

} // namespace quadrille::naval::solitaire
