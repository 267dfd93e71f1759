#include "core/lines/levels/opening_play.h"

#include "core/base/random.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/time_management.h"

#include <cmath>

namespace quadrille::lines {
namespace {

using engine::Clock;

constexpr double weakestNodes = 10;
constexpr double strongestNodes = 2'000'000;

/// Successive halving: each round gives the same effort to a quarter as many points, those that
/// left the position most level in the round before.
Cell mostLevel(const State& state, std::vector<Cell> points, engine::SearchLimits limits) {
    const std::int64_t nodesEachRound =
        limits.nodes / (1 + static_cast<int>(std::bit_width(points.size())) / 2);
    while (points.size() > 1) {
        limits.nodes = 1 + nodesEachRound / std::ssize(points);
        std::vector<std::pair<int, Cell>> byImbalance;
        for (const Cell point : points) {
            const int score = engine::search(*play(state, point), {limits}).score();
            if (limits.stop.stop_requested() || Clock::now() >= limits.deadline)
                break;
            byImbalance.emplace_back(std::abs(score), point);
        }
        std::ranges::stable_sort(byImbalance, {}, &std::pair<int, Cell>::first);
        points.resize(std::max<std::size_t>(1, byImbalance.size() / 4));
        for (std::size_t rank = 0; rank < std::min(points.size(), byImbalance.size()); ++rank)
            points[rank] = byImbalance[rank].second;
    }
    return points.front();
}

} // namespace

StoneOrChoice openingMove(const State& state, std::int64_t nodes, const MoveRequest& request) {
    engine::SearchLimits limits{.nodes = nodes, .stop = request.stop};
    if (request.budget.time || request.budget.clock)
        limits.deadline = Clock::now() + engine::planTime(request.budget).limit * 3 / 4;
    if (phaseOf(state) != Phase::Arrange)
        return engine::search(state, {limits}).score() >= 0 ? state.toMove : opponent(state.toMove);

    Random random(request.seed);
    const Size board = state.rules.board;
    if (state.moves.empty())
        return random.pick(
            board.cellsWhere([&](Cell point) { return distance(point, board.centre()) <= 4; }));
    // Only the last stone has to leave the position level, and it may have to go far away for that.
    const bool isLast = state.moves.size() + 1 == stonesAtNextChoice(state);
    std::vector<Cell> points = movesNearStones(state, isLast ? 6 : 2);
    random.shuffle(points);
    if (!isLast) {
        points.resize(std::min<std::size_t>(points.size(), 4));
        limits.nodes /= 16;
    }
    return mostLevel(state, std::move(points), limits);
}

std::vector<Level<State, StoneOrChoice>>
withOpenings(const std::vector<Level<State, Cell>>& levels) {
    std::vector<Level<State, StoneOrChoice>> all;
    for (const auto& [choice, strategy] : levels) {
        const double rank =
            static_cast<double>(all.size()) / static_cast<double>(levels.size() - 1);
        const std::int64_t nodes =
            std::llround(weakestNodes * std::pow(strongestNodes / weakestNodes, rank));
        all.push_back(
            {choice, [strategy = strategy, nodes](const State& state, const MoveRequest& request) {
                 return phaseOf(state) == Phase::Play ? StoneOrChoice(strategy(state, request))
                                                      : openingMove(state, nodes, request);
             }});
    }
    return all;
}

} // namespace quadrille::lines
