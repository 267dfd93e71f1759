#pragma once

#include "core/lines/rules.h"

#include <variant>

// Which seat plays which colour. In D-Pente the first seat places four stones and the second
// chooses a colour. In Swap2 the first seat places three, and the second chooses, or adds two and
// lets the first choose. Placing a stone instead of choosing takes the colour that is to move.
namespace quadrille::lines {

struct Pass {
    friend bool operator==(Pass, Pass) = default;
};

/// One of the ten fifth moves of Taraguchi-10 or, without a point, the choice to offer them.
struct Offer {
    std::optional<Cell> point = {};

    friend bool operator==(Offer, Offer) = default;
};

/// A stone, the choice of a colour, the choice to put no stone, or an offer.
using StoneOrChoice = std::variant<Cell, Colour, Pass, Offer>;

enum class Phase : std::uint8_t { Play, Arrange, Choose, ChooseOrAdd, ChooseOrOffer, Offer, Keep };

Phase phaseOf(const State& state);
/// Under Taraguchi-10 the players have colours from the start, though they may swap them.
bool haveColours(const State& state);
bool mayChooseColour(const State& state);
/// Whether the window and the computer may.
bool mayPass(const State& state);
inline bool mayDrawByPassing(const State& state) {
    return state.passes == 1 && mayPass(state);
}
/// While stones are being arranged: how many there will be when a colour may be chosen.
std::size_t stonesAtNextChoice(const State& state);
Seat seatToMove(const State& state);

/// Until the colours are chosen, these count the first seat as the first colour.
Colour colourOf(const State& state, Seat seat);
Seat seatOf(const State& state, Colour colour);
Outcome bySeat(const State& state, ColourOutcome outcome);

Result<State> placeOrChoose(const State& state, const StoneOrChoice& move);
/// A stone is "K10", a choice "white", "black" or "pass", and an offer "offer" or "offer-H9".
Result<StoneOrChoice> parseStoneOrChoice(const Rules& rules, std::string_view text);
std::string formatStoneOrChoice(const Rules& rules, const StoneOrChoice& move);

} // namespace quadrille::lines
