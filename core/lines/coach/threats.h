#pragma once

#include "core/game/board_mark.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

struct Threat {
    /// A three is open if one more stone would leave two ways to make five. Exposed stones can be
    /// captured.
    enum class Kind : std::uint8_t { OpenThree, Four, Exposed };

    Kind kind;
    /// The colour of the stones in `span`.
    Colour colour;
    Line span;
};

/// Those of both colours.
std::vector<Threat> threatsOn(const State& state);
BoardMarks threatMarks(const State& state);
bool canWinAtOnce(const State& state, Colour colour);
/// The most telling thing that a legal move plainly does, without any search.
Text describeMove(const State& state, Cell move);

} // namespace quadrille::lines
