#pragma once

#include "core/naval/solitaire/conflicts.h"

namespace quadrille::naval::solitaire {

struct Advice {
    Text words;
    /// The cells that it is about.
    Area cells;
    /// Those among them that are to be marked as ship.
    Area ships = {};
    /// The cells that it follows from.
    Area grounds = {};
    /// Whether those cells are marked wrongly. If not, they are open.
    bool isAboutErrors = false;
};

/// A mark that is wrong, or else the easiest deduction. The sheet must have a ship left to find.
Advice adviceFor(const Clues& clues, const Sheet& sheet, const Area& solution);
/// As a sentence.
Text describe(const Conflict& conflict, const Clues& clues);
/// Such as "row B", for the index of a total.
Text nameOfLine(int total, const Clues& clues);

} // namespace quadrille::naval::solitaire
