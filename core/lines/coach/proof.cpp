#include "core/lines/coach/proof.h"

#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/opening.h"

namespace quadrille::lines {
namespace {

/// The solver's wins are the shorter, and the search finds those with many quiet moves.
class Prover {
public:
    explicit Prover(std::stop_token stop) : stop_(std::move(stop)) {}

    AnalysisLines step(const State& state) {
        for (std::int64_t nodes = nodesOfAStep; nodes <= mostNodes && !mustStop(); nodes *= 4) {
            if (const auto win = solve(state, nodes))
                return {lineOf(state, std::array{win->first}, 1, win->moves, 1)};
            const engine::SearchResult found = search(state, nodes);
            if (const auto win = forcedWinIn(found))
                return {lineOf(state, std::array{win->first}, 1, win->moves, 1)};
            if (engine::isLoss(found.score()))
                return mayDrawByPassing(state) ? AnalysisLines() : answers(state);
        }
        return {};
    }

private:
    static constexpr std::int64_t nodesOfAStep = 50'000;
    static constexpr std::int64_t mostNodes = 12'800'000;

    bool mustStop() const { return stop_.stop_requested() || engine::Clock::now() >= deadline_; }
    engine::SearchLimits limits(std::int64_t nodes) const {
        return {.nodes = nodes, .deadline = deadline_, .stop = stop_};
    }

    /// Beyond a point, more nodes only help the search.
    std::optional<engine::ForcedWin> solve(const State& state, std::int64_t nodes) const {
        constexpr std::int64_t mostForTheSolver = 1'000'000;
        return nodes > mostForTheSolver ? std::nullopt : engine::solve(state, limits(nodes));
    }

    engine::SearchResult search(const State& state, std::int64_t nodes) {
        return engine_.search(state, {.limits = limits(nodes), .needsScore = true});
    }

    std::optional<engine::ForcedWin> answerIn(const State& state) {
        std::optional<engine::ForcedWin> win;
        for (std::int64_t nodes = 3000; !win && nodes <= mostNodes && !mustStop(); nodes *= 4) {
            win = solve(state, nodes);
            win = win ? win : forcedWinIn(search(state, nodes));
        }
        // A quick answer can be roundabout, and the longest of them gives the proof its length.
        if (win && win->moves > longestAnswer_) {
            if (const auto direct = solve(state, nodesOfAStep);
                direct && direct->moves < win->moves)
                win = direct;
            longestAnswer_ = std::max(longestAnswer_, win->moves);
        }
        return win;
    }

    AnalysisLines answers(const State& state) {
        AnalysisLines lines;
        for (const Cell defence : legalMoves(state)) {
            const State after = *play(state, defence);
            if (after.outcome == winFor(after.toMove))
                lines.push_back(lineOf(state, std::array{defence}, 0, -1, 1));
            else if (const auto win = answerIn(after))
                lines.push_back(lineOf(state, std::array{defence, win->first}, 0, -win->moves, 2));
            else
                return {};
        }
        if (mayPass(state)) {
            const State after = *pass(state);
            const auto win = answerIn(after);
            if (!win)
                return {};
            AnalysisLine& line =
                lines.emplace_back(lineOf(after, std::array{win->first}, 0, -win->moves, 2));
            line.moves.emplace(line.moves.begin(), passMove);
        }
        std::ranges::stable_sort(lines, {}, &AnalysisLine::provedIn);
        return lines;
    }

    std::stop_token stop_;
    int longestAnswer_ = 0;
    engine::Clock::time_point deadline_ = engine::Clock::now() + std::chrono::minutes(1);
    engine::Engine engine_{mostNodes};
};

} // namespace

AnalysisLines stepOfProof(const State& state, const std::stop_token& stop) {
    // Among fifth moves on offer, Black is not free to choose.
    const Phase phase = phaseOf(state);
    return phase == Phase::Offer || phase == Phase::Keep ? AnalysisLines()
                                                         : Prover(stop).step(state);
}

} // namespace quadrille::lines
