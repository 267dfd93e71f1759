#include "core/lines/levels/opening_play.h"

#include "core/base/random.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/time_management.h"
#include "core/lines/levels/taraguchi_play.h"
#include "core/lines/renju.h"

#include <cmath>

namespace quadrille::lines {
namespace {

using engine::Clock;

constexpr double weakestNodes = 10;
constexpr double strongestNodes = 2'000'000;

/// Takes that part of the time.
engine::SearchLimits limitsOf(std::int64_t nodes, const MoveRequest& request, double divisor) {
    engine::SearchLimits limits{.nodes = nodes, .stop = request.stop};
    if (request.budget.time || request.budget.clock) {
        // The nodes are shared out among many searches, so they must fit the time.
        constexpr double nodesPerSecond = 500'000;
        const std::chrono::duration<double> time = engine::planTime(request.budget).limit / divisor;
        limits.nodes =
            std::min<std::int64_t>(nodes, 1 + std::llround(time.count() * nodesPerSecond));
        limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(time);
    }
    return limits;
}

/// Black passes rather than foul, and either side takes a draw that suits it.
bool prefersToPass(const State& state, std::int64_t nodes, const MoveRequest& request) {
    if (!mayPass(state))
        return false;
    if (forbiddenPoints(state) == legalMoves(state))
        return true;
    return mayDrawByPassing(state) &&
           engine::search(state, {limitsOf(nodes / 8 + 1, request, 4)}).score() <= 0;
}

} // namespace

// Each round gives the same effort to a quarter as many points, the best of the round before.
Cell bestByHalving(const State& state, std::vector<Cell> points, engine::SearchLimits limits,
                   const std::function<int(int score)>& costOf) {
    const std::int64_t nodesEachRound =
        limits.nodes / (1 + static_cast<int>(std::bit_width(points.size())) / 2);
    while (points.size() > 1) {
        limits.nodes = 1 + nodesEachRound / std::ssize(points);
        std::vector<std::pair<int, Cell>> byCost;
        for (const Cell point : points) {
            const int score = engine::search(*play(state, point), {limits}).score();
            if (limits.stop.stop_requested() || Clock::now() >= limits.deadline)
                break;
            byCost.emplace_back(costOf(score), point);
        }
        std::ranges::stable_sort(byCost, {}, &std::pair<int, Cell>::first);
        points.resize(std::max<std::size_t>(1, byCost.size() / 4));
        for (std::size_t rank = 0; rank < std::min(points.size(), byCost.size()); ++rank)
            points[rank] = byCost[rank].second;
    }
    return points.front();
}

Cell mostLevel(const State& state, std::vector<Cell> points, const engine::SearchLimits& limits) {
    return bestByHalving(state, std::move(points), limits,
                         [](int score) { return std::abs(score); });
}

Colour betterColour(const State& state, const engine::SearchLimits& limits) {
    return engine::search(state, {limits}).score() >= 0 ? state.toMove : opponent(state.toMove);
}

StoneOrChoice openingMove(const State& state, std::int64_t nodes, const MoveRequest& request) {
    engine::SearchLimits limits = limitsOf(nodes, request, 4.0 / 3);
    Random random(request.seed);
    if (state.rules.opening == Opening::Taraguchi)
        return taraguchiMove(state, limits, random);
    if (phaseOf(state) != Phase::Arrange)
        return betterColour(state, limits);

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
                 if (phaseOf(state) != Phase::Play)
                     return openingMove(state, nodes, request);
                 return prefersToPass(state, nodes, request) ? StoneOrChoice(Pass())
                                                             : strategy(state, request);
             }});
    }
    return all;
}

} // namespace quadrille::lines
