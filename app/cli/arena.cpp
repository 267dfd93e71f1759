#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/arena/series.h"

#include <iomanip>
#include <ostream>

namespace quadrille::cli {
namespace {

void printVerdict(std::ostream& out, const SequentialTest& test, const Score& score) {
    out << "sequential test of +" << test.elo << " Elo against +0: ";
    if (const auto isStronger = test.verdict(score))
        out << (*isStronger ? "passed" : "failed");
    else
        out << "undecided";
    out << " (log-likelihood ratio " << std::fixed << std::setprecision(2)
        << test.logLikelihoodRatio(score) << ", bounds -" << SequentialTest::bound << " and "
        << SequentialTest::bound << ")\n";
}

} // namespace

ExitStatus runArena(const Call& call) {
    const CliGame& game = *call.game;
    const GameKind& kind = *game.kind;
    const ArenaOptions& order = call.arena;
    if ((order.randomOpenings && !game.opening) || (!order.rivalProgram.empty() && !game.rival)) {
        call.console.err << "quadrille-cli: that option does not exist for " << kind.id << ".\n";
        return ExitStatus::WrongCall;
    }
    const auto startOfPair = [&](Random& random) {
        const GameTree empty = *GameTree::start(kind, call.options);
        return order.randomOpenings ? game.opening(empty, random) : empty;
    };
    const Contender challenger{kind.strategies.at(call.levels[0]), call.budget};
    Contender defender{kind.strategies.at(call.levels[1]), {call.budget.time}};
    if (!order.rivalProgram.empty())
        defender.strategy = game.rival(call);
    const Series series{challenger, defender, startOfPair, order.games, order.jobs, call.seed};

    const SequentialTest test{static_cast<double>(order.testedElo)};
    Progress progress(call.console.err, "pairs of games", (order.games + 1) / 2);
    const auto score = playSeries(series, [&](const Score& soFar) {
        progress.advance(soFar.describe());
        return order.testedElo == 0 || !test.verdict(soFar);
    });
    if (!score) {
        call.console.err << "quadrille-cli: a player gave no legal move. "
                         << score.error().english() << '\n';
        return ExitStatus::BadInput;
    }
    call.console.out << call.levels[0] << " against " << call.levels[1] << ": " << score->describe()
                     << '\n';
    if (order.testedElo > 0)
        printVerdict(call.console.out, test, *score);
    return ExitStatus::Success;
}

} // namespace quadrille::cli
