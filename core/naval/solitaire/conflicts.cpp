#include "core/naval/solitaire/conflicts.h"

namespace quadrille::naval::solitaire {
namespace {

using enum Conflict::Kind;

bool keepsShape(const Implication& implication, const Area& sea, const Sheet& sheet) {
    const auto& [given, implied] = implication;
    const auto isOpen = [&](Cell step) {
        return sea.contains(given.cell + step) && !sheet.water.contains(given.cell + step);
    };
    if (implied.water.meets(sheet.ships) || implied.ships.meets(sheet.water))
        return false;
    if (given.piece == Piece::Middle)
        return (isOpen(across) && isOpen(-across)) || (isOpen(down) && isOpen(-down));
    const auto body = bodyOf(given.piece);
    return !body || isOpen(*body);
}

/// Those that need no survey.
std::vector<Conflict> localConflicts(const Clues& clues, const Sheet& sheet) {
    std::vector<Conflict> found;
    if (const Area touching = sheet.ships & sheet.ships.corners(); !touching.isEmpty())
        found.push_back({Touching, touching});
    for (int index = 0; const auto& [cells, ships] : clues.totals) {
        if ((cells & sheet.ships).count() > ships)
            found.push_back({TooManyCells, cells, index});
        else if ((cells - sheet.water).count() < ships)
            found.push_back({TooFewCells, cells, index});
        ++index;
    }
    for (const Implication& implication : clues.implications)
        if (!keepsShape(implication, clues.sea, sheet))
            found.push_back({WrongShape, Area(implication.given.cell)});
    return found;
}

} // namespace

std::vector<Conflict> plainConflicts(const Clues& clues, const Sheet& sheet) {
    std::vector<Conflict> found = localConflicts(clues, sheet);
    const Survey survey(clues, sheet);
    const int longest = Survey(clues, {}).longestLeft();
    PerLength<Area> surplus{};
    for (const Ship& ship : shipsIn(sheet.ships))
        if (const Area cells(ship.cells()); ship.length > longest)
            found.push_back({TooLong, cells});
        else if (survey.left(ship.length) < 0 && cells.liesIn(survey.finished()))
            surplus.at(ship.length) |= cells;
    for (int length = 1; length <= longest; ++length)
        if (!surplus.at(length).isEmpty())
            found.push_back({TooManyShips, surplus.at(length), length});
    return found;
}

std::optional<Conflict> anyConflict(const Clues& clues, const Sheet& sheet) {
    if (const std::vector<Conflict> local = localConflicts(clues, sheet); !local.empty())
        return local.front();
    const Survey survey(clues, sheet);
    for (int length = longestLength; length > 0; --length) {
        if (survey.left(length) < 0)
            return Conflict{TooManyShips, {}, length};
        if (survey.outlookFor(length).places < survey.left(length))
            return Conflict{NoPlaceLeft, {}, length};
    }
    if (const Area stray = sheet.ships - survey.finished() - survey.reach(); !stray.isEmpty())
        return Conflict{Misfit, stray};
    return std::nullopt;
}

} // namespace quadrille::naval::solitaire
