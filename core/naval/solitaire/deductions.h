#pragma once

#include "core/naval/solitaire/conflicts.h"

// People's ways of reasoning. Each holds in every solution, so a sheet that they fill has only one.

namespace quadrille::naval::solitaire {

inline constexpr int hardestGrade = 4;

struct Deduction {
    enum class Rule : std::uint8_t {
        // Grade 1.
        /// `number` is the Piece of a given cell.
        GivenShape,
        /// `number` is the index of a total.
        LineIsFull,
        LineHasJustRoom,
        Corners,
        MiddleHasOneWay,
        /// `number` is the length of the longest ship left.
        ShipIsWhole,
        // Grade 2.
        /// `number` is the length of some ships that have just as many places.
        OnlyPlace,
        NothingFits,
        // Grade 3.
        /// `number` is the length of a ship.
        AllPlacesCover,
        AllPlacesTouch,
        /// Every way to finish a ship agrees.
        EveryEnding,
        // Grade 4.
        Supposition,
    };

    Rule rule;
    /// The cells that it settles, which were open.
    Sheet found;
    /// The cells that it follows from.
    Area grounds;
    int number = 0;
    /// What the opposite of a supposition's cell would lead to.
    std::optional<Conflict> conflict = {};
};

/// The easiest one up to that grade.
std::optional<Deduction> nextDeduction(const Clues& clues, const Sheet& sheet, int grade);
/// Makes deductions up to that grade until none is left.
Sheet deduceAll(const Clues& clues, Sheet sheet, int grade);

} // namespace quadrille::naval::solitaire
