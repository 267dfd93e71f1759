#pragma once

#include "app/cli/command.h"
#include "core/base/random.h"
#include "core/game/game_tree.h"
#include "core/lines/rules.h"

namespace quadrille::cli {

/// The nodes that a list of moves holds, and the result as it is written there.
struct MoveListing {
    std::vector<NodeId> nodes;
    std::string_view score;
};

/// A game, and the commands that differ from one game to another.
struct CliGame {
    const GameKind* kind;
    Command engine;
    Command bench;
    // The rest are null if the game has none.
    Command replay = nullptr;
    Command solve = nullptr;
    GameTree (*opening)(const GameTree& empty, Random& random) = nullptr;
    bool (*hasOpenings)(const GameTree& empty) = nullptr;
    MoveListing (*list)(const GameTree& tree) = nullptr;
    void (*analyse)(const lines::State& state, const AnalysisRequest& request) = nullptr;
};

MoveListing listMoves(const GameTree& tree);

const std::vector<CliGame>& cliGames();
GameList gameKinds();

} // namespace quadrille::cli
