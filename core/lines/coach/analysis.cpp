#include "core/lines/coach/advice.h"
#include "core/lines/coach/proof.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/opening.h"
#include "core/lines/position_key.h"

namespace quadrille::lines {
namespace {

constexpr std::int64_t nodesOfFirstRound = 12'000;
constexpr int growthOfEachRound = 3;
/// All the rounds come to about five minutes.
constexpr int rounds = 10;
constexpr std::size_t memory = defaultMemory / 2;
constexpr std::size_t longestShownLine = 12;

/// Searches in rounds that grow longer. After each, it tries to prove the results that the search
/// believes in.
class Analyser {
public:
    Analyser(const State& state, const AnalysisRequest& request)
        : state_(state), key_(keyOf(state)), request_(request),
          deadline_(request.time ? engine::Clock::now() + *request.time
                                 : engine::Clock::time_point::max()) {}

    void run() {
        const std::vector<Cell> leftOut = movesToLeaveOut();
        std::int64_t nodes = nodesOfFirstRound;
        for (int round = 0; round < rounds; ++round, nodes *= growthOfEachRound) {
            const auto take = [this](const engine::SearchResult& result) { takeSearch(result); };
            take(engine_.search(
                state_,
                {.limits = limits(nodes),
                 .lines = isKeeping_ ? static_cast<int>(state_.offers.size()) : request_.lines,
                 .rootMoves = isKeeping_ ? state_.offers : std::vector<Cell>(),
                 .excludedMoves = leftOut,
                 .needsScore = true,
                 .onDepth = take,
                 .memory = memory}));
            prove(nodes);
            if (request_.stop.stop_requested() || engine::Clock::now() >= deadline_ ||
                std::ranges::all_of(searched_, [this](const engine::Variation& line) {
                    const auto proof = proofs_.find(line.moves.front());
                    return proof == proofs_.end()
                               ? engine::isDecisive(line.score)
                               : (proof->second.provedIn > 0) == (line.score > 0);
                }))
                return;
        }
    }

private:
    struct Proof {
        /// As in an AnalysisLine.
        int provedIn;
        std::vector<Cell> moves;
    };

    /// The mirror images of other moves, and those that have been offered.
    std::vector<Cell> movesToLeaveOut() const {
        if (isKeeping_)
            return {};
        std::vector<Cell> moves = mirrorImagesIn(state_);
        if (phaseOf(state_) == Phase::Offer)
            for (const Cell offer : state_.offers)
                moves.push_back(key_.representativeOf(offer));
        return moves;
    }

    engine::SearchLimits limits(std::int64_t nodes) const {
        return {.nodes = nodes, .deadline = deadline_, .stop = request_.stop};
    }

    /// Each round starts again from one ply, which is no news.
    void takeSearch(const engine::SearchResult& result) {
        if (!searched_.empty() && !engine::seemsDecided(result.score()) &&
            (result.lines.back().depth < searched_.back().depth ||
             result.lines.size() < searched_.size()))
            return;
        searched_ = result.lines;
        report();
    }

    void prove(std::int64_t nodes) {
        if (engine::seemsWon(searched_.front().score) && proofs_.empty() &&
            phaseOf(state_) == Phase::Play)
            if (const auto win = engine::solve(state_, limits(nodes))) {
                const Cell first = key_.representativeOf(win->first);
                proofs_[first] = {win->moves, winningLine(state_, first, limits(nodes))};
            }
        for (const engine::Variation& line : searched_)
            if (engine::seemsDecided(line.score) && !proofs_.contains(line.moves.front()))
                proveMove(line.moves.front(), line.score > 0, limits(nodes));
        report();
    }

    void proveMove(Cell move, bool wins, const engine::SearchLimits& limits) {
        const State after = *play(state_, move);
        if (const auto victor = winner(after.outcome)) {
            proofs_[move] = {victor == state_.toMove ? 1 : -1, {move}};
        } else if (const auto loss = wins ? engine::proveLoss(after, limits) : std::nullopt) {
            proofs_[move] = {1 + loss->moves, winningLine(state_, move, limits)};
        } else if (const auto win = engine::solve(after, limits)) {
            proofs_[move] = {-win->moves, losingLine(state_, move, win->first, limits)};
        }
    }

    AnalysisLine searchedLine(std::span<const Cell> moves, int score, int depth) const {
        moves = moves.first(std::min(moves.size(), longestShownLine));
        if (!engine::isDecisive(score))
            return lineOf(state_, moves, std::clamp(chanceOf(score), 0.01, 0.99), 0, depth);
        return lineOf(state_, moves, score > 0 ? 1 : 0,
                      (score > 0 ? 1 : -1) * engine::movesToEnd(score),
                      std::max(depth, engine::pliesToEnd(score)));
    }

    void report() const {
        AnalysisLines lines;
        for (const auto& [first, proof] : proofs_)
            lines.push_back(
                lineOf(state_, proof.moves, proof.provedIn > 0 ? 1 : 0, proof.provedIn,
                       std::max(searched_.front().depth, static_cast<int>(proof.moves.size()))));
        for (const auto& [moves, score, depth] : searched_)
            if (!proofs_.contains(moves.front()))
                lines.push_back(searchedLine(moves, score, depth));
        if (mayDrawByPassing(state_))
            lines.push_back({{std::string(passMove)}, 0.5, 0, searched_.front().depth});
        // The quickest win, or the slowest loss, comes first.
        std::ranges::stable_sort(lines, {}, [](const AnalysisLine& line) {
            return std::pair(-line.chance, line.provedIn);
        });
        if (isKeeping_)
            std::ranges::reverse(lines);
        lines.resize(std::min<std::size_t>(lines.size(), request_.lines));
        request_.report(lines);
    }

    const State& state_;
    PositionKey key_;
    /// White is to keep the worst of Black's offers.
    bool isKeeping_ = phaseOf(state_) == Phase::Keep;
    const AnalysisRequest& request_;
    engine::Clock::time_point deadline_;
    engine::Engine engine_;
    std::vector<engine::Variation> searched_;
    /// By their first move.
    std::map<Cell, Proof> proofs_;
};

} // namespace

void analyse(const State& state, const AnalysisRequest& request) {
    if (request.wantsProof)
        request.report(stepOfProof(state, request.stop));
    else
        Analyser(state, request).run();
}

} // namespace quadrille::lines
