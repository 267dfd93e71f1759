#pragma once

#include "core/base/strings.h"
#include "core/pente/game.h"

namespace quadrille::test {

inline Cell pentePoint(std::string_view name) {
    return *lines::parseMove({}, name);
}

/// White is to move, some way into a game.
inline lines::State pentePosition(std::string_view white, std::string_view black,
                                  PerColour<int> captured = {}, const pente::Rules& rules = {}) {
    lines::State state{.rules = rules, .captured = captured, .moves = std::vector<Cell>(10)};
    for (const Colour colour : bothColours)
        for (const std::string_view name : words(colour == Colour::First ? white : black))
            state.stones[*lines::parseMove(rules, name)] = colour;
    return state;
}

} // namespace quadrille::test
