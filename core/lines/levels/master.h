#pragma once

#include "core/base/per_copy.h"
#include "core/game/strategy.h"
#include "core/lines/engine/search.h"
#include "core/lines/rules.h"

namespace quadrille::lines {

/// Once out of its book, it uses all the time and the threads of its budget, and keeps its engine
/// from move to move.
class Master {
public:
    Cell operator()(const State& state, const MoveRequest& request) const;

private:
    PerCopy<engine::Engine> engine_;
};

} // namespace quadrille::lines
