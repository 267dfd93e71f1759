#include "core/arena/series.h"

#include <mutex>
#include <thread>

namespace quadrille {
namespace {

/// The challenger has the first seat in the first game.
Result<std::vector<GameTree>> playPair(const Series& series, int pair, const Contender& challenger,
                                       const Contender& defender) {
    Random random(Random(series.seed).next() + static_cast<std::uint64_t>(pair));
    std::vector<GameTree> games(std::min(2, series.games - 2 * pair), series.startOfPair(random));
    for (std::size_t game = 0; game < games.size(); ++game) {
        PerSeat<const Contender*> contenders{&defender, &defender};
        contenders[bothSeats.at(game)] = &challenger;
        if (const Status played = playOut(games[game], contenders, random); !played)
            return played.error();
    }
    return games;
}

void count(const Series& series, const std::vector<GameTree>& games, Score& total) {
    Score pair;
    for (std::size_t game = 0; game < games.size(); ++game) {
        pair.add(games[game].outcome(), bothSeats.at(game));
        series.onGame(games[game], bothSeats.at(game));
    }
    total.addPair(pair);
    if (const auto seat = winner(games.front().outcome());
        seat && games.size() == 2 && games.back().outcome() == winFor(*seat))
        ++total.pairsWonBy[*seat];
}

} // namespace

Contender::Contender(AnyStrategy strategy, Budget moveBudget)
    : move([strategy = std::move(strategy)](const GameTree& tree, const MoveRequest& request) {
          return strategy(tree.position(), request);
      }),
      budget(moveBudget) {}

Status playOut(GameTree& tree, const PerSeat<const Contender*>& contenders, Random& random) {
    while (!tree.isOver()) {
        const Seat seat = tree.position().toMove();
        const Contender& contender = *contenders[seat];
        const Result<std::string> move = contender.move(tree, {random.next(), contender.budget});
        const Status played = move ? tree.play(*move) : move.error();
        if (played)
            continue;
        if (!contender.mayForfeit)
            return played;
        tree.goTo(*tree.addTermination(tree.current(), Termination::Forfeit, seat));
        tree.annotate(tree.current()).comment =
            (move ? illegalMove(*move, played.error()) : played.error()).english();
    }
    return success;
}

Result<Score> playSeries(const Series& series, const std::function<bool(const Score&)>& goOn) {
    std::mutex mutex;
    Result<Score> total = Score{};
    int nextPair = 0;
    bool isDecided = false;
    const auto work = [&] {
        const Contender challenger = series.challenger;
        const Contender defender = series.defender;
        std::unique_lock lock(mutex);
        while (!isDecided && 2 * nextPair < series.games) {
            const int pair = nextPair++;
            lock.unlock();
            const auto games = playPair(series, pair, challenger, defender);
            lock.lock();
            if (isDecided)
                break;
            if (games)
                count(series, *games, *total);
            else
                total = games.error();
            isDecided = !total || !goOn(*total);
        }
    };
    {
        std::vector<std::jthread> workers(series.jobs);
        for (std::jthread& worker : workers)
            worker = std::jthread(work);
    }
    return total;
}

} // namespace quadrille
