#pragma once

#include "app/cli/command.h"

namespace quadrille::cli {

/// A game, and the commands that differ from one game to another.
struct CliGame {
    const GameKind* kind;
    Command engine;
    Command bench;
    /// Null if the game has none.
    Command replay;
};

const std::vector<CliGame>& cliGames();
GameList gameKinds();

} // namespace quadrille::cli
