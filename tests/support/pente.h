#pragma once

#include "core/base/strings.h"
#include "core/pente/game.h"

namespace quadrille::test {

inline Cell pentePoint(std::string_view name) {
    return *pente::Pente::parse({}, name);
}

/// White is to move, some way into a game.
inline pente::State pentePosition(std::string_view white, std::string_view black,
                                  PerSide<int> captured = {}, const pente::Rules& rules = {}) {
    pente::State state{.rules = rules, .captured = captured, .moves = std::vector<Cell>(10)};
    for (const Side side : bothSides)
        for (const std::string_view name : words(side == Side::First ? white : black))
            state.stones[*pente::Pente::parse(rules, name)] = side;
    return state;
}

} // namespace quadrille::test
