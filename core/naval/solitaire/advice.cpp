#include "core/naval/solitaire/advice.h"

#include "core/naval/notation.h"
#include "core/naval/solitaire/deductions.h"

namespace quadrille::naval::solitaire {
namespace {

std::string firstOf(const Area& cells) {
    return formatCell(cells.cells().front());
}

Text explainGiven(Piece piece) {
    if (piece == Piece::Single)
        return phrase("Solitaire", "%1 is a whole ship, so there is water all round it.");
    return piece == Piece::Middle
               ? phrase("Solitaire", "Ships never touch, so the corners of %1 are water.")
               : phrase("Solitaire", "%1 is the end of a ship. It goes on from the flat side, and "
                                     "has water on the others.");
}

Text explain(const Deduction& deduction, const Clues& clues) {
    const auto& [rule, found, grounds, number, conflict] = deduction;
    switch (rule) {
        using enum Deduction::Rule;
    case GivenShape:
        return explainGiven(static_cast<Piece>(number)).with(firstOf(grounds));
    case LineIsFull:
        return (clues.totals[number].ships == 0
                    ? phrase("Solitaire", "The total of %1 is 0, so it is all water.")
                    : phrase("Solitaire", "The total of %1 is met, so the rest is water."))
            .with(nameOfLine(number, clues));
    case LineHasJustRoom:
        return phrase("Solitaire", "To meet the total of %1, every cell left there must be ship.")
            .with(nameOfLine(number, clues));
    case Corners:
        return phrase("Solitaire", "Ships never touch, so the cells at their corners are water.");
    case MiddleHasOneWay:
        return phrase("Solitaire", "%1 is the middle of a ship, which can only lie one way.")
            .with(firstOf(grounds));
    case ShipIsWhole:
        return phrase("Solitaire", "No longer ship is left, so this one is whole, with water "
                                   "round it.");
    case OnlyPlace:
        return phrase("Solitaire", "The ships of length %1 that are left fit here, and nowhere "
                                   "else.")
            .with(number);
    case NothingFits:
        return phrase("Solitaire", "None of the ships that are left fits here, so it is water.");
    case AllPlacesCover:
        return phrase("Solitaire", "Wherever a ship of length %1 still fits, it covers the framed "
                                   "cells.")
            .with(number);
    case AllPlacesTouch:
        return phrase("Solitaire", "Wherever a ship of length %1 still fits, it touches the framed "
                                   "cells, so they are water.")
            .with(number);
    case EveryEnding:
        return (found.ships.isEmpty()
                    ? phrase("Solitaire", "However you finish the ship on %1, the framed cells are "
                                          "water.")
                    : phrase("Solitaire", "However you finish the ship on %1, it covers %2."))
            .with(firstOf(grounds))
            .with(firstOf(found.ships.isEmpty() ? found.water : found.ships));
    case Supposition:
        break;
    }
    return (found.ships.isEmpty()
                ? phrase("Solitaire", "Suppose a ship on %1, and follow it up. %2 So %1 is water.")
                : phrase("Solitaire", "Suppose water on %1, and follow it up. %2 So %1 is ship."))
        .with(firstOf(found.marked()))
        .with(describe(*conflict, clues));
}

} // namespace

Text nameOfLine(int total, const Clues& clues) {
    return total < clues.rowCount
               ? phrase("Solitaire", "row %1").with(std::string(1, rowLetter(total)))
               : phrase("Solitaire", "column %1").with(total - clues.rowCount + 1);
}

Text describe(const Conflict& conflict, const Clues& clues) {
    switch (conflict.kind) {
        using enum Conflict::Kind;
    case TooManyCells:
        return phrase("Solitaire", "There is too much ship in %1.")
            .with(nameOfLine(conflict.number, clues));
    case TooFewCells:
        return phrase("Solitaire", "There is not enough room left in %1.")
            .with(nameOfLine(conflict.number, clues));
    case Touching:
        return phrase("Solitaire", "Two ships touch at %1.").with(firstOf(conflict.cells));
    case WrongShape:
        return phrase("Solitaire", "That does not go with the piece given on %1.")
            .with(firstOf(conflict.cells));
    case TooLong:
        return phrase("Solitaire", "The ship on %1 is too long.").with(firstOf(conflict.cells));
    case TooManyShips:
        return phrase("Solitaire", "There are too many ships of length %1.").with(conflict.number);
    case NoPlaceLeft:
        return phrase("Solitaire", "A ship of length %1 has nowhere to go.").with(conflict.number);
    case Misfit:
        break;
    }
    return phrase("Solitaire", "None of the ships that are left fits on %1.")
        .with(firstOf(conflict.cells));
}

Advice adviceFor(const Clues& clues, const Sheet& sheet, const Area& solution) {
    if (const Area wrong = (sheet.ships - solution) | (sheet.water & solution); !wrong.isEmpty())
        return {phrase("Solitaire", "%n framed mark(s) cannot be right.", nullptr, wrong.count()),
                wrong,
                {},
                {},
                true};
    if (const auto deduction = nextDeduction(clues, sheet, hardestGrade))
        return {explain(*deduction, clues), deduction->found.marked(), deduction->found.ships,
                deduction->grounds};
    // The player's own marks can lengthen a supposition past what counts as short.
    const Cell cell = (solution - sheet.ships).cells().front();
    return {phrase("Solitaire", "There is a ship on %1.").with(formatCell(cell)), Area(cell),
            Area(cell)};
}

} // namespace quadrille::naval::solitaire
