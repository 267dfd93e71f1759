#pragma once

#include "core/game/engine_client.h"
#include "core/morpion/ultimate/rules.h"

#include <iosfwd>

// The Gomocup protocol, on a board of 9 × 9. The order of the moves matters, so `BOARD` keeps it.

namespace quadrille::ultimate {

/// The engine's side. It returns after `END`, or at the end of the input.
void serve(std::istream& in, std::ostream& out, const Strategy<State, Cell>& strategy,
           std::uint64_t seed);
/// The manager's side.
std::unique_ptr<EngineClient> createClient();

} // namespace quadrille::ultimate
