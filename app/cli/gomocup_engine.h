#pragma once

#include "app/cli/command.h"
#include "core/base/grid.h"

namespace quadrille::cli {

using BoardFor = Size (*)(const OptionValues& options);

/// Plays over the Gomocup protocol, for a game whose moves are the points of a square board.
ExitStatus serveGomocup(const Call& call, BoardFor boardFor);

template <Game G>
ExitStatus serveGomocupFor(const Call& call) {
    return serveGomocup(call, [](const OptionValues& options) {
        return G::rules(*completeOptions(G::info().options, options))->board;
    });
}

} // namespace quadrille::cli
