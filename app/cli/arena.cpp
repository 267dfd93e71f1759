#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/score.h"
#include "core/base/self_play.h"

#include <iomanip>
#include <sstream>

namespace quadrille::cli {
namespace {

std::string describe(const Score& score) {
    const auto [low, high] = score.interval();
    std::ostringstream text;
    text << std::setprecision(10) << score.points() << '/' << score.games() << " = " << std::fixed
         << std::setprecision(1) << 100 * score.share() << "% (95% interval: " << 100 * low
         << "% to " << 100 * high << "%); " << score.wins << " won, " << score.draws << " drawn, "
         << score.losses << " lost";
    return text.str();
}

} // namespace

ExitStatus runArena(const Call& call) {
    const GameKind& kind = *call.game->kind;
    const AnyPlayer challenger = kind.players.at(call.levels[0]);
    const AnyPlayer defender = kind.players.at(call.levels[1]);
    Random random(call.seed);
    Progress progress(call.console.err, "games", call.games);
    Score score;
    for (int game = 0; game < call.games; ++game) {
        const Side side = game % 2 == 0 ? Side::First : Side::Second;
        PerSide<const AnyPlayer*> players{&defender, &defender};
        players[side] = &challenger;
        Match match = *Match::start(kind, call.options);
        if (const Status played = playOut(match, players, random, call.budget); !played) {
            call.console.err << "illegal move: " << played.error().english() << '\n';
            return ExitStatus::BadInput;
        }
        score.add(match.outcome(), side);
        progress.advance(describe(score));
    }
    call.console.out << call.levels[0] << " against " << call.levels[1] << ": " << describe(score)
                     << '\n';
    return ExitStatus::Success;
}

} // namespace quadrille::cli
