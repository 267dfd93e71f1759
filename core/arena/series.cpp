#include "core/arena/series.h"

#include <mutex>
#include <thread>

namespace quadrille {
namespace {

Result<Score> playPair(const Series& series, int pair, const Contender& challenger,
                       const Contender& defender) {
    Random random(Random(series.seed).next() + static_cast<std::uint64_t>(pair));
    const Match start = series.startOfPair(random);
    Score score;
    for (const Side side : std::span(bothSides).first(std::min(2, series.games - 2 * pair))) {
        PerSide<const Contender*> contenders{&defender, &defender};
        contenders[side] = &challenger;
        Match match = start;
        if (const Status played = playOut(match, contenders, random); !played)
            return played.error();
        score.add(match.outcome(), side);
    }
    return score;
}

} // namespace

Status playOut(Match& match, const PerSide<const Contender*>& contenders, Random& random) {
    while (!match.isOver()) {
        const Side side = match.position().toMove();
        const auto& [player, budget] = *contenders[side];
        if (Status played =
                match.play(player(match.position().view(side), {random.next(), budget}));
            !played)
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
