#pragma once

#include "core/game/colour.h"
#include "core/lines/engine/points.h"

namespace quadrille::lines::engine {

/// The history heuristic: how well each move has done in one thread's search.
class History {
public:
    static constexpr int limit = 1024;

    /// Between -limit and limit.
    int of(Colour colour, Point move) const { return values_[colour][move]; }

    void add(Colour colour, Point move, int bonus) {
        int& value = values_[colour][move];
        value += bonus - value * std::abs(bonus) / limit;
    }

private:
    PerColour<std::array<int, pointCount>> values_{};
};

} // namespace quadrille::lines::engine
