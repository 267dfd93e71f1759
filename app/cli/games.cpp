#include "app/cli/games.h"

#include "core/lines/engine/openings.h"
#include "core/lines/records/stones.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"

namespace quadrille::cli {

namespace {

GameTree withOpening(const GameTree& empty, Random& random) {
    return lines::engine::withBalancedOpening(empty, random);
}

bool hasOpenings(const GameTree& empty) {
    return lines::boardOf(empty).rules.rowToWin == lines::lineToWin;
}

MoveListing listStones(const GameTree& tree) {
    const lines::StoneList stones = lines::stonesOf(tree);
    return {stones.nodes, scoreOf(stones.outcome)};
}

} // namespace

const std::vector<CliGame>& cliGames() {
    static const std::vector<CliGame> games{
        {&naval::kind(), serveNaval, benchSelfPlay},
        {&morpion::kind(), serveMorpion, benchSelfPlay, replayMorpion, nullptr, withOpening,
         hasOpenings, listStones, morpion::Morpion::capabilities().analysis->analyse.get()},
        {&pente::kind(), servePente, benchPente, replayPente, solvePente, withOpening, hasOpenings,
         listStones, pente::Pente::capabilities().analysis->analyse.get()},
    };
    return games;
}

MoveListing listMoves(const GameTree& tree) {
    if (const auto list = std::ranges::find(cliGames(), &tree.kind(), &CliGame::kind)->list)
        return list(tree);
    const auto moves = tree.playedLine().first(tree.moves().size());
    return {{moves.begin(), moves.end()}, scoreOf(tree.outcome())};
}

GameList gameKinds() {
    GameList kinds;
    for (const CliGame& game : cliGames())
        kinds.push_back(game.kind);
    return kinds;
}

} // namespace quadrille::cli
