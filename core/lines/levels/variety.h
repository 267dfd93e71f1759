#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines {

/// How much score a level may give up for variety. The first moves are varied more, so that one
/// memorised line does not win twice.
inline int varietyAt(const State& state, int usual) {
    return state.moves.size() < 4 ? std::max(usual, 50) : usual;
}

} // namespace quadrille::lines
