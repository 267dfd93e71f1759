#include "core/arena/series.h"

#include <mutex>
#include <thread>

namespace quadrille {
namespace {

Result<Score> playPair(const Series& series, int pair, const Contender& challenger,
                       const Contender& defender) {
    Random random(Random(series.seed).next() + static_cast<std::uint64_t>(pair));
    const GameTree start = series.startOfPair(random);
    Score score;
    for (const Seat seat : std::span(bothSeats).first(std::min(2, series.games - 2 * pair))) {
        PerSeat<const Contender*> contenders{&defender, &defender};
        contenders[seat] = &challenger;
        GameTree tree = start;
        if (const Status played = playOut(tree, contenders, random); !played)
            return played.error();
        score.add(tree.outcome(), seat);
    }
    return score;
}

} // namespace

Status playOut(GameTree& tree, const PerSeat<const Contender*>& contenders, Random& random) {
    while (!tree.isOver()) {
        const Seat seat = tree.position().toMove();
        const auto& [strategy, budget] = *contenders[seat];
        if (Status played = tree.play(strategy(tree.position(), {random.next(), budget})); !played)
            return played;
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
            const Result<Score> score = playPair(series, pair, challenger, defender);
            lock.lock();
            if (isDecided)
                break;
            if (score)
                total->addPair(*score);
            else
                total = score;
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
