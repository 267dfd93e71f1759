#include "core/naval/solitaire/generator.h"

#include "core/base/random.h"
#include "core/naval/solitaire/deductions.h"

namespace quadrille::naval::solitaire {
namespace {

std::vector<int> fleetFor(int size) {
    const std::array<std::vector<int>, largestSize - smallestSize + 1> fleets{
        {{3, 2, 2, 1, 1, 1},
         {3, 3, 2, 2, 1, 1, 1},
         {4, 3, 3, 2, 2, 1, 1, 1},
         {4, 3, 3, 2, 2, 2, 1, 1, 1},
         {4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
         {4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
         {5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}}};
    return fleets.at(size - smallestSize);
}

/// Nothing if the first ships leave no room for the last.
std::optional<Fleet> scatter(int size, Random& random) {
    Fleet fleet;
    Area taken;
    for (const int length : fleetFor(size)) {
        std::vector<Ship> ships = placementsFor({{size, size}, {}}, length);
        std::erase_if(ships, [&](const Ship& ship) { return Area(ship.cells()).meets(taken); });
        if (ships.empty())
            return std::nullopt;
        const Area cells(fleet.emplace_back(random.pick(ships)).cells());
        taken |= cells | cells.neighbours();
    }
    return fleet;
}

Puzzle withTotalsOf(const Fleet& fleet, int size) {
    Puzzle puzzle{fleetFor(size), std::vector<int>(size), std::vector<int>(size)};
    for (const Ship& ship : fleet)
        for (const Cell cell : ship.cells()) {
            ++puzzle.rowTotals[cell.row];
            ++puzzle.columnTotals[cell.column];
        }
    return puzzle;
}

Area leftOpen(Clues& clues, const Puzzle& puzzle, int grade) {
    clues.setGivens(puzzle.givens);
    return clues.sea - deduceAll(clues, blankSheet(puzzle), grade).marked();
}

/// Gives away a cell whenever the deductions run out, then takes back those that are not needed.
std::optional<Puzzle> puzzleOver(const Fleet& fleet, const Recipe& recipe, Random& random) {
    Puzzle puzzle = withTotalsOf(fleet, recipe.size);
    Clues clues(puzzle);
    for (Area open; !(open = leftOpen(clues, puzzle, recipe.grade)).isEmpty();) {
        // A piece of ship is more fun to start from than water.
        Given given{};
        for (int tries = 0; tries < 3 && given.piece == Piece::Water; ++tries) {
            given.cell = random.pick(open.cells());
            given.piece = pieceAt(given.cell, fleet);
        }
        puzzle.givens.push_back(given);
    }
    for (std::size_t index = 0; index + 1 < puzzle.givens.size();) {
        Puzzle sparer = puzzle;
        sparer.givens.erase(sparer.givens.begin() + static_cast<std::ptrdiff_t>(index));
        if (leftOpen(clues, sparer, recipe.grade).isEmpty())
            puzzle = std::move(sparer);
        else
            ++index;
    }
    std::ranges::sort(puzzle.givens, {}, &Given::cell);
    const bool isTooEasy = recipe.grade > 1 && leftOpen(clues, puzzle, recipe.grade - 1).isEmpty();
    if (isTooEasy || !leftOpen(clues, puzzle, recipe.grade).isEmpty())
        return std::nullopt;
    return puzzle;
}

} // namespace

std::optional<Puzzle> generate(const Recipe& recipe, const std::stop_token& stop) {
    Random random(Random(recipe.seed).next() + std::uint64_t{16} * recipe.size + recipe.grade);
    while (!stop.stop_requested())
        if (const auto fleet = scatter(recipe.size, random))
            if (auto puzzle = puzzleOver(*fleet, recipe, random))
                return puzzle;
    return std::nullopt;
}

} // namespace quadrille::naval::solitaire
