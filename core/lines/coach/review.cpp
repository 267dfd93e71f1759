#include "core/game/review.h"

#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"

#include <cmath>

namespace quadrille::lines {
namespace {

using engine::ForcedWin;

/// Nodes for each search and each proof: in every position, and again in the sharpest few.
constexpr std::int64_t quickNodes = 25'000;
constexpr std::int64_t deepNodes = 200'000;
constexpr int deepMoveCount = 6;
/// Flatter than the engine's own scale, since people throw away leads that it would keep.
constexpr double scorePerLogit = 300;
/// Smaller changes in the chance of winning are within the noise of the search.
constexpr double minErrorCost = 0.12;

/// What is known of one position, for the side to move.
struct Analysis {
    State state;
    std::int64_t nodes = 0;
    Cell best = {};
    int score = 0;
    std::optional<ForcedWin> win = {};

    std::string bestName() const { return shownName(state.rules, best); }
    bool isOver() const { return state.outcome != ColourOutcome::Undecided; }
    bool seemsWon() const { return score > engine::winScore / 2; }
    bool seemsLost() const { return !win && score < -engine::winScore / 2; }
    double chanceOf(Colour colour) const {
        if (isOver())
            return winner(state.outcome) ? static_cast<double>(winner(state.outcome) == colour)
                                         : 0.5;
        const double chance = win ? 1 : 1 / (1 + std::exp(-score / scorePerLogit));
        return colour == state.toMove ? chance : 1 - chance;
    }
};

Text lostAnyway(int moves) {
    return phrase("LineCoach", "The opponent wins by force in %1, and no better defence was found.")
        .with(countOfMoves(moves));
}

class Reviewer {
public:
    Reviewer(std::span<const PlayedMove<State>> played, const ReviewRequest& request)
        : request_(request) {
        analyses_.push_back({played.front().before});
        for (const PlayedMove<State>& turn : played)
            analyses_.push_back({turn.after});
    }

    std::vector<Judgement> run() {
        const std::size_t moves = analyses_.size() - 1;
        const auto shareOf = [&](std::size_t index) {
            return static_cast<double>(index) / static_cast<double>(moves);
        };
        for (std::size_t index = 0; index <= moves && reportAndContinue(0.3 * shareOf(index));
             ++index)
            analyse(analyses_[index], quickNodes);
        for (int round = 0;
             round < deepMoveCount && reportAndContinue(0.3 + 0.4 * round / deepMoveCount); ++round)
            analyseLargestSwing();
        std::vector<Judgement> judgements;
        for (std::size_t index = 0; index < moves && reportAndContinue(0.7 + 0.3 * shareOf(index));
             ++index)
            judgements.push_back(judge(analyses_[index], analyses_[index + 1]));
        return judgements;
    }

private:
    bool reportAndContinue(double done) const {
        request_.report(done);
        return !request_.stop.stop_requested();
    }

    engine::SearchLimits limits(std::int64_t nodes) const {
        return {.nodes = std::llround(request_.effort * static_cast<double>(nodes)),
                .stop = request_.stop};
    }

    void analyse(Analysis& analysis, std::int64_t nodes) const {
        if (analysis.isOver() || std::exchange(analysis.nodes, nodes) == nodes)
            return;
        const engine::SearchResult result = engine::search(analysis.state, {limits(nodes)});
        analysis.score = result.score();
        // Where the search scores a win, a proof is worth the time.
        analysis.win =
            engine::solve(analysis.state, limits(analysis.seemsWon() ? deepNodes : nodes));
        analysis.best = analysis.win ? analysis.win->first : result.move();
    }

    void analyseLargestSwing() {
        std::optional<std::size_t> largestSwingAt;
        double greatestSwing = minErrorCost / 2;
        for (std::size_t index = 0; index + 1 < analyses_.size(); ++index) {
            const Analysis& before = analyses_[index];
            const Analysis& after = analyses_[index + 1];
            const double swing =
                std::abs(before.chanceOf(Colour::First) - after.chanceOf(Colour::First));
            const bool isDeep =
                before.nodes == deepNodes && (after.nodes == deepNodes || after.isOver());
            if (swing > greatestSwing && !isDeep) {
                greatestSwing = swing;
                largestSwingAt = index;
            }
        }
        if (largestSwingAt)
            for (Analysis& analysis : std::span(analyses_).subspan(*largestSwingAt, 2))
                analyse(analysis, deepNodes);
    }

    Judgement judge(const Analysis& before, const Analysis& after) const {
        const State& state = before.state;
        const Cell move = after.state.moves.back();
        const bool isBest = move == before.best || after.state.outcome == winFor(state.toMove);
        Judgement judgement{.best = formatMove(state.rules, isBest ? move : before.best),
                            .comment = describeMove(state, move),
                            .standing = after.chanceOf(Colour::First)};
        if (isBest) {
            if (before.win && !after.isOver()) {
                judgement.comment = winsByForce(before.win->moves);
                judgement.standing = before.chanceOf(Colour::First);
            } else if (after.win) {
                judgement.comment = lostAnyway(after.win->moves);
            }
            return judgement;
        }
        judgement.cost =
            std::max(0.0, before.chanceOf(state.toMove) - after.chanceOf(state.toMove));
        if (before.win)
            judgeAttack(before, after, judgement);
        else if (after.win || after.state.outcome == winFor(after.state.toMove))
            judgeDefence(before, after, judgement);
        else
            judgeByChances(before, judgement);
        if (judgement.verdict == Verdict::Best)
            judgement.best = formatMove(state.rules, move);
        if (judgement.verdict >= Verdict::Inaccuracy) {
            judgement.betterLine = lineFrom(state, before.best);
            judgement.betterLine.push_back(errorOn(move));
        }
        return judgement;
    }

    /// The mover had a proved win, and played something else.
    void judgeAttack(const Analysis& before, const Analysis& after, Judgement& judgement) const {
        const int quickest = before.win->moves;
        const auto kept =
            after.win ? std::nullopt : engine::proveLoss(after.state, limits(deepNodes));
        if (kept) {
            if (1 + kept->moves <= quickest) {
                judgement.comment = winsByForce(1 + kept->moves);
            } else if (quickest == 1) {
                judgement.verdict = Verdict::Inaccuracy;
                judgement.comment = missedWin(1, before.bestName());
            } else {
                judgement.verdict = Verdict::Good;
                judgement.comment =
                    phrase("Coach", "It still wins, but %1 was quicker.").with(before.bestName());
            }
            judgement.standing = before.chanceOf(Colour::First);
            judgement.cost = 0;
            return;
        }
        judgement.comment = missedWin(quickest, before.bestName());
        // The win may be intact, with a proof too long to find.
        if (after.seemsLost()) {
            judgement.verdict = quickest <= 2 ? Verdict::Inaccuracy : Verdict::Good;
            return;
        }
        judgement.verdict =
            quickest <= 2 || judgement.cost > 0.6 ? Verdict::Blunder : Verdict::Mistake;
        judgement.missedWin = quickest;
    }

    /// The opponent now has a proved win.
    void judgeDefence(const Analysis& before, const Analysis& after, Judgement& judgement) const {
        const State otherwise = *play(before.state, before.best);
        const auto anyway = otherwise.outcome == winFor(otherwise.toMove)
                                ? ForcedWin{1, {}}
                                : engine::solve(otherwise, limits(deepNodes));
        const int allowed = after.win ? after.win->moves : 1;
        // The move is not blamed if the search, even without a proof, has every move losing as
        // soon.
        const int believed = (engine::winScore + before.score) / 2;
        if (!anyway && believed > allowed + 1) {
            judgement.verdict =
                judgement.cost > 0.4 || allowed <= 2 ? Verdict::Blunder : Verdict::Mistake;
            judgement.comment = allowedWin(allowed, before.bestName());
        } else if (anyway && anyway->moves > allowed) {
            judgement.verdict = anyway->moves > allowed + 1 ? Verdict::Inaccuracy : Verdict::Good;
            judgement.comment =
                phrase("LineCoach", "The opponent now wins in %1. After %2 it took longer.")
                    .with(countOfMoves(allowed))
                    .with(before.bestName());
        } else {
            judgement.verdict = Verdict::Good;
            judgement.comment = lostAnyway(allowed);
        }
    }

    static void judgeByChances(const Analysis& before, Judgement& judgement) {
        constexpr std::array minCosts{0.0, minErrorCost, 0.22, 0.4}; // from Good to Blunder
        judgement.verdict = static_cast<Verdict>(
            std::ranges::upper_bound(minCosts, judgement.cost) - minCosts.begin());
        if (judgement.verdict >= Verdict::Inaccuracy)
            judgement.comment = phrase("LineCoach", "Try %1 instead. %2")
                                    .with(before.bestName())
                                    .with(describeMove(before.state, before.best));
    }

    BoardMarks lineFrom(State state, Cell move) const {
        BoardMarks line;
        // A point that is captured and played again could not show both numbers.
        const State start = state;
        while (!start.stones[move] && std::ranges::count(line, move, &BoardMark::cell) == 0) {
            line.push_back(betterMoveOn(move, state.toMove, static_cast<int>(line.size()) + 1));
            state = *play(state, move);
            if (state.outcome != ColourOutcome::Undecided || line.size() == 5)
                break;
            move = engine::search(state, {limits(quickNodes / 2)}).move();
        }
        return line;
    }

    const ReviewRequest& request_;
    std::vector<Analysis> analyses_;
};

} // namespace

Review reviewPlay(std::span<const PlayedMove<State>> played, const ReviewRequest& request) {
    Review review{phrase("LineCoach", "Chance of winning")};
    if (!played.empty())
        review.moves = Reviewer(played, request).run();
    return review;
}

} // namespace quadrille::lines
