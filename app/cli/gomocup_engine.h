#pragma once

#include "app/cli/command.h"
#include "core/base/grid.h"

namespace quadrille::cli {

/// Plays over the Gomocup protocol, for a game whose moves are points of `board`.
ExitStatus serveGomocup(const Call& call, Size board);

template <Game G>
ExitStatus serveGomocupFor(const Call& call) {
    return serveGomocup(call, G::rules(*completeOptions(G::info().options, call.options))->board);
}

} // namespace quadrille::cli
