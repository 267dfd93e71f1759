#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/arena/series.h"

#include <ostream>

namespace quadrille::cli {

ExitStatus benchSelfPlay(const Call& call) {
    constexpr int games = 100;
    const GameKind& kind = *call.game->kind;
    const std::string& level = kind.ladders.front().levels.back();
    const Contender player{kind.strategies.at(level)};
    Random random(1);
    Progress progress(call.console.err, "games", games);
    std::size_t moves = 0;
    const auto started = std::chrono::steady_clock::now();
    for (int game = 0; game < games; ++game, progress.advance()) {
        GameTree tree = *GameTree::start(kind);
        if (!playOut(tree, {&player, &player}, random))
            return ExitStatus::BadInput;
        moves += tree.ply();
    }
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - started;
    call.console.out << kind.id << ": " << games << " games of " << level << " against itself, "
                     << moves << " moves in " << time.count() << " s, "
                     << static_cast<long long>(static_cast<double>(moves) / time.count())
                     << " moves/s\n";
    return ExitStatus::Success;
}

} // namespace quadrille::cli
