#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quadrille {

/// One of the two players of a game. The first seat makes the first move, and keeps its seat
/// whichever colour it ends up playing.
enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array bothSeats{Seat::First, Seat::Second};

constexpr Seat opponent(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// Two values, indexed by an enumeration with the enumerators First and Second.
template <class Index, class T>
struct IndexedPair {
    T first{};
    T second{};

    constexpr T& operator[](Index index) { return index == Index::First ? first : second; }
    constexpr const T& operator[](Index index) const {
        return index == Index::First ? first : second;
    }
    friend bool operator==(const IndexedPair&, const IndexedPair&) = default;
};

template <class T>
using PerSeat = IndexedPair<Seat, T>;

/// The result of a game, by seat.
enum class Outcome : std::uint8_t { Undecided, FirstWins, SecondWins, Draw };

constexpr Outcome winFor(Seat seat) {
    return seat == Seat::First ? Outcome::FirstWins : Outcome::SecondWins;
}

constexpr std::optional<Seat> winner(Outcome outcome) {
    for (const Seat seat : bothSeats)
        if (outcome == winFor(seat))
            return seat;
    return std::nullopt;
}

/// The outcome as records and the command line write it.
constexpr std::string_view scoreOf(Outcome outcome) {
    constexpr std::array<std::string_view, 4> scores{"*", "1-0", "0-1", "1/2-1/2"};
    return scores[static_cast<std::size_t>(outcome)];
}

} // namespace quadrille
