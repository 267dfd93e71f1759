#pragma once

#include "core/naval/solitaire/clues.h"

namespace quadrille::naval::solitaire {

/// A reason why a sheet cannot be completed.
struct Conflict {
    enum class Kind : std::uint8_t {
        /// `number` is the index of a total that is passed, or that can no longer be reached.
        TooManyCells,
        TooFewCells,
        Touching,
        /// A given cell no longer has the shape that it shows.
        WrongShape,
        TooLong,
        /// `number` is the length of those ships.
        TooManyShips,
        NoPlaceLeft,
        /// None of the ships that are left can cover these cells.
        Misfit,
    };

    Kind kind;
    Area cells;
    int number = 0;
};

/// Those that show at a glance.
std::vector<Conflict> plainConflicts(const Clues& clues, const Sheet& sheet);
/// A plain one, or else one that takes a look at the places of the ships that are left. A full
/// sheet without any is a solution.
std::optional<Conflict> anyConflict(const Clues& clues, const Sheet& sheet);

} // namespace quadrille::naval::solitaire
