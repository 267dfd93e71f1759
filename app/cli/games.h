#pragma once

#include "app/cli/command.h"
#include "core/base/random.h"
#include "core/game/game_tree.h"

namespace quadrille::cli {

/// The nodes that a list of moves holds, and the result as it is written there.
struct MoveListing {
    std::vector<NodeId> nodes;
    std::string_view score;
};

/// A game, and the commands that differ from one game to another.
struct CliGame {
    /// Kinds that share a tab share a name, and `--rules` tells them apart.
    std::string name;
    const GameKind* kind;
    Command engine;
    Command bench;
    // The rest are null if the game has none.
    Command replay = nullptr;
    Command solve = nullptr;
    GameTree (*opening)(const GameTree& empty, Random& random) = nullptr;
    bool (*hasOpenings)(const GameTree& empty) = nullptr;
    MoveListing (*list)(const GameTree& tree) = nullptr;
    /// Plays one word of such a list.
    Result<PositionPtr> (*playListed)(const Position& position, std::string_view word) = nullptr;
};

MoveListing listMoves(const GameTree& tree);

const std::vector<CliGame>& cliGames();
const CliGame& cliGameOf(const GameKind& kind);
/// The one of that name that has those rules, or without any the first of that name.
Result<const CliGame*> findCliGame(const std::string& name,
                                   const std::optional<std::string>& rules);
/// Those of every kind of that name.
std::vector<Choice> ruleSetsOf(const std::string& name);
/// One for each name.
GameList namedGames();
GameList gameKinds();

} // namespace quadrille::cli
