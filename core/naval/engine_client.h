#pragma once

#include "core/game/engine_client.h"

namespace quadrille::naval {

/// The referee's side of the protocol that docs/command-line.md describes.
std::unique_ptr<EngineClient> createEngineClient();

} // namespace quadrille::naval
