#include "app/cli/games.h"

#include "app/cli/gomocup_engine.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"

namespace quadrille::cli {

const std::vector<CliGame>& cliGames() {
    static const std::vector<CliGame> games{
        {&naval::kind(), serveNaval, benchSelfPlay, nullptr},
        {&morpion::kind(), serveGomocupFor<morpion::Morpion>, benchSelfPlay, nullptr},
        {&pente::kind(), serveGomocupFor<pente::Pente>, benchSelfPlay, replayPente},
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
