#include "app/train/levels/round_robin.h"

#include "app/train/games.h"
#include "core/arena/series.h"
#include "core/base/strings.h"

#include <cmath>
#include <iostream>
#include <numeric>

namespace quadrille::train {
namespace {

constexpr double widestStep = 600;

/// Games between distant levels tell little, and those of the timed level take long.
int gamesBetween(int distance, bool isTimed, int most) {
    return std::max(2, most / (distance * distance * (isTimed ? 20 : 1)) / 2 * 2);
}

} // namespace

// The minorisation-maximisation steps for a Bradley-Terry model.
std::vector<double> fitRatings(int levels, std::vector<Pairing> pairings) {
    for (int rank = 1; rank < levels; ++rank)
        pairings.push_back({rank, rank - 1, {.draws = 1}});
    std::vector<double> odds(levels, 1);
    for (int step = 0; step < 20'000; ++step) {
        std::vector<double> points(levels);
        std::vector<double> weights(levels);
        for (const auto& [stronger, weaker, score] : pairings) {
            points[stronger] += score.points();
            points[weaker] += score.games() - score.points();
            for (const int rank : {stronger, weaker})
                weights[rank] += score.games() / (odds[stronger] + odds[weaker]);
        }
        std::ranges::transform(points, weights, odds.begin(), std::divides());
    }
    std::vector<double> ratings(levels);
    for (int rank = 1; rank < levels; ++rank)
        ratings[rank] =
            ratings[rank - 1] + std::min(400 * std::log10(odds[rank] / odds[rank - 1]), widestStep);
    const double shift = 1500 - std::accumulate(ratings.begin(), ratings.end(), 0.0) / levels;
    for (double& rating : ratings)
        rating += shift;
    return ratings;
}

Status printRatings(const Operands& operands) {
    auto empty = startGame(operands.names.front());
    if (!empty)
        return empty.error();
    const GameKind& kind = empty->kind();
    const std::vector<std::string>& levels = kind.ladderFor(empty->options()).levels;
    Random random(operands.numbers[1]);
    std::vector<Pairing> pairings;
    for (int stronger = 1; stronger < std::ssize(levels); ++stronger) {
        for (int weaker = stronger - 1; weaker >= 0; --weaker) {
            const auto score = playSeries(
                {.challenger = kind.strategies.at(levels[stronger]),
                 .defender = kind.strategies.at(levels[weaker]),
                 .startOfPair = [&](Random& /*random*/) { return *empty; },
                 .games = gamesBetween(stronger - weaker, levels[stronger] == kind.timedLevel,
                                       operands.numbers[0]),
                 .seed = random.next()},
                [](const Score& /*score*/) { return true; });
            if (!score)
                return score.error();
            std::cerr << levels[stronger] << " against " << levels[weaker] << ": "
                      << score->describe() << '\n';
            pairings.push_back({stronger, weaker, *score});
        }
    }
    const std::vector<double> ratings = fitRatings(static_cast<int>(levels.size()), pairings);
    for (std::size_t rank = 0; rank < levels.size(); ++rank)
        std::cout << levels[rank] << ' ' << std::lround(ratings[rank]) << '\n';
    return success;
}

} // namespace quadrille::train
