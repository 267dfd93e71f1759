#pragma once

#include "core/game/strategy.h"
#include "core/lines/rules.h"

#include <variant>

// Who has which colour. In D-Pente the opener places four stones and the other player chooses a
// colour. In Swap2 the opener places three, and the other chooses, or adds two and lets the opener
// choose. Placing a stone instead of choosing takes the colour that is to move.
//
// A seat is the Side of a Game: the first one opens.

namespace quadrille::pente {

// Pente is a game of lines, and is written in their terms.
using namespace lines;

/// A stone, or the choice of a colour.
using Move = std::variant<Cell, Side>;

enum class Task : std::uint8_t { Play, Arrange, Choose, ChooseOrAdd };

Task taskOf(const State& state);
/// While stones are being arranged: how many there will be when a colour may be chosen.
std::size_t stonesAtNextChoice(const State& state);
Side seatToMove(const State& state);
/// Nothing until the colours are chosen.
std::optional<Side> colourOf(const State& state, Side seat);
/// From a colour's result to a seat's, or back.
Outcome bySeat(const State& state, Outcome outcome);
Result<State> makeMove(const State& state, const Move& move);

/// A stone that keeps the position level, or the better colour, by searches of that many nodes.
Move openingMove(const State& state, std::int64_t nodes, const MoveRequest& request);

} // namespace quadrille::pente
