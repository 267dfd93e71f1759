#pragma once

#include "app/cli/command.h"
#include "core/base/random.h"
#include "core/game/match.h"

namespace quadrille::cli {

/// The steps that a list of moves holds, and the result as it is written there.
struct MoveListing {
    std::vector<std::size_t> steps;
    Outcome outcome;
};

/// A game, and the commands that differ from one game to another.
struct CliGame {
    const GameKind* kind;
    Command engine;
    Command bench;
    // The rest are null if the game has none.
    Command replay = nullptr;
    Command solve = nullptr;
    Match (*opening)(const Match& empty, Random& random) = nullptr;
    AnyStrategy (*rival)(const Call& call) = nullptr;
    MoveListing (*list)(const Match& match) = nullptr;
};

MoveListing listMoves(const Match& match);

const std::vector<CliGame>& cliGames();
GameList gameKinds();

} // namespace quadrille::cli
