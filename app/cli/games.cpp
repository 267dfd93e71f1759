#include "app/cli/games.h"

#include "app/cli/gomocup_engine.h"
#include "core/lines/engine/openings.h"
#include "core/morpion/game.h"
#include "core/naval/game.h"
#include "core/pente/game.h"
#include "core/pente/records/transcript.h"

#include <numeric>

namespace quadrille::cli {

const std::vector<CliGame>& cliGames() {
    static const std::vector<CliGame> games{
        {&naval::kind(), serveNaval, benchSelfPlay},
        {&morpion::kind(), serveGomocupFor<morpion::Morpion>, benchSelfPlay},
        {&pente::kind(), serveGomocupFor<pente::Pente>, benchPente, replayPente, solvePente,
         [](const Match& empty, Random& random) {
             return lines::engine::withBalancedOpening(empty, random);
         },
         penteRival,
         [](const Match& match) {
             const pente::StoneList stones = pente::stonesOf(match);
             return MoveListing{stones.steps, stones.outcome};
         }},
    };
    return games;
}

MoveListing listMoves(const Match& match) {
    if (const auto list = std::ranges::find(cliGames(), &match.kind(), &CliGame::kind)->list)
        return list(match);
    MoveListing all{std::vector<std::size_t>(match.moves().size()), match.outcome()};
    std::iota(all.steps.begin(), all.steps.end(), 0);
    return all;
}

GameList gameKinds() {
    GameList kinds;
    for (const CliGame& game : cliGames())
        kinds.push_back(game.kind);
    return kinds;
}

} // namespace quadrille::cli
