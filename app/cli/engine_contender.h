#pragma once

#include "core/arena/series.h"
#include "core/play/engines/engine_player.h"

namespace quadrille::cli {

/// Has someone else's engine play in a match. Each copy runs a program of its own, and must stay on
/// the thread that first asks it for a move.
Contender::Mover engineMover(const GameKind& kind, EngineProgram program,
                             std::chrono::milliseconds grace);

} // namespace quadrille::cli
