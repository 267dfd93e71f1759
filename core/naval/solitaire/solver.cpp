#include "core/naval/solitaire/solver.h"

#include "core/naval/solitaire/deductions.h"

#include <numeric>

namespace quadrille::naval::solitaire {
namespace {

/// The longest ship has the fewest places, so a cell of one of them settles the most.
Cell cellToTry(const Clues& clues, const Sheet& sheet) {
    const Survey survey(clues, sheet);
    const Area open = clues.sea - sheet.marked();
    const Area likely = survey.outlookFor(survey.longestLeft()).anyCovers & open;
    return (likely.isEmpty() ? open : likely).cells().front();
}

void searchFrom(const Clues& clues, Sheet sheet, std::vector<Area>& solutions,
                const std::stop_token& stop) {
    if (solutions.size() == 2 || stop.stop_requested())
        return;
    sheet = deduceAll(clues, sheet, 3);
    if (anyConflict(clues, sheet))
        return;
    if (sheet.marked() == clues.sea) {
        solutions.push_back(sheet.ships);
        return;
    }
    const Area cell(cellToTry(clues, sheet));
    searchFrom(clues, {sheet.ships | cell, sheet.water}, solutions, stop);
    searchFrom(clues, {sheet.ships, sheet.water | cell}, solutions, stop);
}

} // namespace

std::vector<Area> solve(const Puzzle& puzzle, const std::stop_token& stop) {
    const auto sumOf = [](const std::vector<int>& all) {
        return std::reduce(all.begin(), all.end());
    };
    std::vector<Area> solutions;
    // A search would take very long to find that these do not add up.
    if (sumOf(puzzle.rowTotals) == sumOf(puzzle.fleet) &&
        sumOf(puzzle.columnTotals) == sumOf(puzzle.fleet))
        searchFrom(Clues(puzzle), blankSheet(puzzle), solutions, stop);
    return solutions;
}

} // namespace quadrille::naval::solitaire
