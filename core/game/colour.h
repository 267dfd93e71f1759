#pragma once

#include "core/game/seat.h"

namespace quadrille {

/// The colour of a piece. The first colour is placed first. After a swap opening, the first seat
/// may play the second colour, so only a game's rules convert between the two.
enum class Colour : std::uint8_t { First, Second };

inline constexpr std::array bothColours{Colour::First, Colour::Second};

constexpr Colour opponent(Colour colour) {
    return colour == Colour::First ? Colour::Second : Colour::First;
}

template <class T>
using PerColour = IndexedPair<Colour, T>;

/// The result of a game, by colour.
enum class ColourOutcome : std::uint8_t { Undecided, FirstWins, SecondWins, Draw };

constexpr ColourOutcome winFor(Colour colour) {
    return colour == Colour::First ? ColourOutcome::FirstWins : ColourOutcome::SecondWins;
}

constexpr std::optional<Colour> winner(ColourOutcome outcome) {
    for (const Colour colour : bothColours)
        if (outcome == winFor(colour))
            return colour;
    return std::nullopt;
}

constexpr std::string_view scoreOf(ColourOutcome outcome) {
    return scoreOf(static_cast<Outcome>(outcome));
}

} // namespace quadrille
