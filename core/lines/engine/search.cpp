#include "core/lines/engine/search.h"

#include "core/base/random.h"
#include "core/lines/engine/alpha_beta.h"

#include <memory>
#include <thread>

namespace quadrille::lines::engine {
namespace {

std::int64_t expectedEntries(const SearchRequest& request) {
    constexpr std::int64_t entriesPerMillisecond = 1000;
    const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(
        request.limits.deadline - Clock::now());
    return request.threads * std::min(request.limits.nodes, time.count() * entriesPerMillisecond);
}

std::vector<RootMove> rootMoves(const MoveList& candidates, const SearchRequest& request) {
    Random random(request.seed);
    std::vector<RootMove> moves;
    moves.reserve(candidates.size());
    for (int i = 0; i < candidates.size(); ++i)
        moves.push_back({candidates[i], random.below(request.variety + 1)});
    return moves;
}

} // namespace

// The threads search the same root. Each defers the moves that another is searching, and later
// finds their results in the table.
SearchResult search(const State& state, const SearchRequest& request) {
    const Network& network = request.network ? *request.network : Network::standardFor(state.rules);
    TranspositionTable table(expectedEntries(request));
    const auto busyMoves = request.threads > 1 ? std::make_unique<BusyMoves>() : nullptr;
    const auto mainSearch =
        std::make_unique<AlphaBeta>(state, network, table, busyMoves.get(), request.limits);
    std::vector<RootMove> moves = rootMoves(mainSearch->candidates(), request);

    std::vector<Iteration> results(request.threads);
    std::atomic<std::int64_t> nodes = 0;
    {
        std::vector<std::jthread> helpers;
        helpers.reserve(request.threads);
        for (int helper = 1; helper < request.threads; ++helper)
            helpers.emplace_back([&, helper, ownMoves = moves](std::stop_token stop) mutable {
                SearchLimits limits = request.limits;
                limits.stop = std::move(stop);
                const auto searcher =
                    std::make_unique<AlphaBeta>(state, network, table, busyMoves.get(), limits);
                results[helper] = searcher->iterativeDeepening(ownMoves);
                nodes += searcher->nodes();
            });
        results.front() = mainSearch->iterativeDeepening(moves);
        for (std::jthread& helper : helpers)
            helper.request_stop();
    }
    const Iteration best = std::ranges::max(results, {}, [](const Iteration& result) {
        return std::pair(result.score > winScore / 2 ? result.score : 0, result.depth);
    });
    return {cellOf(best.move), best.score, best.depth, nodes + mainSearch->nodes()};
}

} // namespace quadrille::lines::engine
