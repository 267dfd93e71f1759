#include "core/lines/engine/search.h"

#include "core/base/random.h"
#include "core/lines/engine/iterative_deepening.h"

#include <memory>
#include <thread>

namespace quadrille::lines::engine {
namespace {

/// Enough for this search and the one before it.
std::int64_t expectedPositions(const SearchRequest& request) {
    constexpr std::int64_t nodesPerMillisecond = 1000;
    const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(
        request.limits.deadline - Clock::now());
    return 2 * std::int64_t{request.threads} *
           std::clamp<std::int64_t>(time.count() * nodesPerMillisecond, 0, request.limits.nodes);
}

} // namespace

// The threads search the same root. Each defers the moves that another is searching, and later
// finds their results in the table.
SearchResult Engine::search(const State& state, const SearchRequest& request) {
    if (std::exchange(rules_, state.rules) != state.rules)
        table_.clear();
    table_.reserve(std::max(expectedPositions(request), 2 * longestSearch_), request.memory / 2);
    table_.startSearch();
    const auto busyMoves = request.threads > 1 ? std::make_unique<BusyMoves>() : nullptr;
    const SearchContext context{
        request.network ? *request.network : Network::standardFor(state.rules),
        request.parameters ? *request.parameters : SearchParameters::standardFor(state.rules),
        table_, busyMoves.get()};

    std::vector<SearchResult> results(request.threads);
    {
        std::vector<std::jthread> helpers;
        helpers.reserve(request.threads);
        for (int helper = 1; helper < request.threads; ++helper)
            helpers.emplace_back([&, helper](std::stop_token stop) {
                SearchRequest own = request;
                own.limits.stop = std::move(stop);
                own.limits.target.reset();
                own.onDepth = {};
                results[helper] = deepen(state, context, own);
            });
        results.front() = deepen(state, context, request);
        for (std::jthread& helper : helpers)
            helper.request_stop();
    }
    SearchResult best = std::ranges::max(results, {}, [](const SearchResult& result) {
        return std::tuple(result.lines.size(), seemsWon(result.score()) ? result.score() : 0,
                          result.lines.back().depth);
    });
    best.nodes = 0;
    for (const SearchResult& result : results)
        best.nodes += result.nodes;
    return best;
}

} // namespace quadrille::lines::engine
