#pragma once

#include "core/game/engine_client.h"

namespace quadrille::lines::gomocup {

/// The manager's side of the protocol.
std::unique_ptr<EngineClient> createClient();

} // namespace quadrille::lines::gomocup
