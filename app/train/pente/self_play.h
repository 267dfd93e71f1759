#pragma once

#include "app/train/pente/game_log.h"
#include "core/base/random.h"
#include "core/pente/engine/network.h"

namespace quadrille::train {

/// The engine against itself from a random opening, with that many nodes a move.
LoggedGame playItself(const pente::engine::Network& network, std::int64_t nodes, Random& random);

} // namespace quadrille::train
