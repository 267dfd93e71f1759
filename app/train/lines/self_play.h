#pragma once

#include "app/train/lines/game_log.h"
#include "core/base/random.h"
#include "core/lines/engine/network.h"

namespace quadrille::train {

/// The engine against itself from a random opening, with that many nodes a move.
LoggedGame playItself(const lines::Rules& rules, const lines::engine::Network& network,
                      std::int64_t nodes, Random& random);

} // namespace quadrille::train
