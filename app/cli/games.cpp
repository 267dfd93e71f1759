#include "app/cli/games.h"

#include "app/cli/gomocup_engine.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/engine/openings.h"
#include "core/pente/game.h"

namespace quadrille::cli {

const std::vector<CliGame>& cliGames() {
    static const std::vector<CliGame> games{
        {&naval::kind(), serveNaval, benchSelfPlay},
        {&morpion::kind(), serveGomocupFor<morpion::Morpion>, benchSelfPlay},
        {&pente::kind(), serveGomocupFor<pente::Pente>, benchPente, replayPente, solvePente,
         [](const Match& empty, Random& random) {
             return pente::engine::withBalancedOpening(empty, random);
         },
         penteRival},
    };
    return games;
}

GameList gameKinds() {
    GameList kinds;
    for (const CliGame& game : cliGames())
        kinds.push_back(game.kind);
    return kinds;
}

} // namespace quadrille::cli
