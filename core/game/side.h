#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace quadrille {

/// The first side makes the first move.
enum class Side : std::uint8_t { First, Second };

inline constexpr std::array bothSides{Side::First, Side::Second};

constexpr Side opponent(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

template <class T>
struct PerSide {
    T first{};
    T second{};

    constexpr T& operator[](Side side) { return side == Side::First ? first : second; }
    constexpr const T& operator[](Side side) const { return side == Side::First ? first : second; }
    friend bool operator==(const PerSide&, const PerSide&) = default;
};

enum class Outcome : std::uint8_t { Undecided, FirstWins, SecondWins, Draw };

constexpr Outcome winFor(Side side) {
    return side == Side::First ? Outcome::FirstWins : Outcome::SecondWins;
}

constexpr std::optional<Side> winner(Outcome outcome) {
    for (const Side side : bothSides)
        if (outcome == winFor(side))
            return side;
    return std::nullopt;
}

/// The outcome as records and the command line write it.
constexpr std::string_view scoreOf(Outcome outcome) {
    constexpr std::array<std::string_view, 4> scores{"*", "1-0", "0-1", "1/2-1/2"};
    return scores[static_cast<std::size_t>(outcome)];
}

} // namespace quadrille
