#include "core/lines/engine/search.h"

#include "core/base/random.h"
#include "core/lines/engine/alpha_beta.h"

#include <memory>
#include <thread>

namespace quadrille::lines::engine {
namespace {

std::int64_t expectedEntries(const SearchOrder& order) {
    constexpr std::int64_t entriesPerMillisecond = 1000;
    const auto time =
        std::chrono::duration_cast<std::chrono::milliseconds>(order.limits.deadline - Clock::now());
    return order.threads * std::min(order.limits.nodes, time.count() * entriesPerMillisecond);
}

std::vector<RootMove> rootMoves(const MoveList& candidates, const SearchOrder& order) {
    Random random(order.seed);
    std::vector<RootMove> moves;
    moves.reserve(candidates.size());
    for (int i = 0; i < candidates.size(); ++i)
        moves.push_back({candidates[i], random.below(order.variety + 1)});
    return moves;
}

} // namespace

// The threads search the same root. Each puts off the moves that another is searching, and later
// finds their results in the table.
SearchResult search(const State& state, const SearchOrder& order) {
    const Network& network = order.network ? *order.network : Network::standardFor(state.rules);
    TranspositionTable table(expectedEntries(order));
    const auto claims = order.threads > 1 ? std::make_unique<Claims>() : nullptr;
    const auto leader =
        std::make_unique<AlphaBeta>(state, network, table, claims.get(), order.limits);
    std::vector<RootMove> moves = rootMoves(leader->candidates(), order);

    std::vector<Iteration> results(order.threads);
    std::atomic<std::int64_t> nodes = 0;
    {
        std::vector<std::jthread> helpers;
        helpers.reserve(order.threads);
        for (int helper = 1; helper < order.threads; ++helper)
            helpers.emplace_back([&, helper, ownMoves = moves](std::stop_token stop) mutable {
                Limits limits = order.limits;
                limits.stop = std::move(stop);
                const auto searcher =
                    std::make_unique<AlphaBeta>(state, network, table, claims.get(), limits);
                results[helper] = searcher->deepen(ownMoves);
                nodes += searcher->nodes();
            });
        results.front() = leader->deepen(moves);
        for (std::jthread& helper : helpers)
            helper.request_stop();
    }
    const Iteration best = std::ranges::max(results, {}, [](const Iteration& result) {
        return std::pair(result.score > winScore / 2 ? result.score : 0, result.depth);
    });
    return {cellOf(best.move), best.score, best.depth, nodes + leader->nodes()};
}

} // namespace quadrille::lines::engine
