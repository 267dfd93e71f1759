#include "core/game/review.h"

#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/alpha_beta.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/solver.h"

#include <cmath>

namespace quadrille::lines {
namespace {

using engine::ForcedWin;

/// Nodes for each search and each proof: in every position, and again in the sharpest few.
constexpr std::int64_t glance = 25'000;
constexpr std::int64_t study = 200'000;
constexpr int movesStudied = 6;
/// Flatter than the engine's own scale, since people throw away leads that it would keep.
constexpr double scorePerLogit = 300;
/// Smaller changes in the chance of winning are within the noise of the search.
constexpr double leastError = 0.12;

/// What is known of one position, for the side to move.
struct Finding {
    State state;
    std::int64_t nodes = 0;
    Cell best = {};
    int score = 0;
    std::optional<ForcedWin> win = {};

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
        .with(moves);
}

class Reviewer {
public:
    Reviewer(std::span<const PlayedMove<State>> played, const ReviewRequest& request)
        : request_(request) {
        findings_.push_back({played.front().before});
        for (const PlayedMove<State>& turn : played)
            findings_.push_back({turn.after});
    }

    std::vector<Judgement> run() {
        const std::size_t moves = findings_.size() - 1;
        const auto shareOf = [&](std::size_t index) {
            return static_cast<double>(index) / static_cast<double>(moves);
        };
        for (std::size_t index = 0; index <= moves && goesOn(0.3 * shareOf(index)); ++index)
            examine(findings_[index], glance);
        for (int round = 0; round < movesStudied && goesOn(0.3 + 0.4 * round / movesStudied);
             ++round)
            studySharpestMove();
        std::vector<Judgement> judgements;
        for (std::size_t index = 0; index < moves && goesOn(0.7 + 0.3 * shareOf(index)); ++index)
            judgements.push_back(judge(findings_[index], findings_[index + 1]));
        return judgements;
    }

private:
    bool goesOn(double done) const {
        request_.report(done);
        return !request_.stop.stop_requested();
    }

    engine::Limits limits(std::int64_t nodes) const {
        return {.nodes = std::llround(request_.effort * static_cast<double>(nodes)),
                .stop = request_.stop};
    }

    void examine(Finding& finding, std::int64_t nodes) const {
        if (finding.isOver() || std::exchange(finding.nodes, nodes) == nodes)
            return;
        const engine::SearchResult result = engine::search(finding.state, {limits(nodes)});
        finding.score = result.score;
        // Where the search smells a win, a proof is worth the time.
        finding.win = engine::solve(finding.state, limits(finding.seemsWon() ? study : nodes));
        finding.best = finding.win ? finding.win->first : result.move;
    }

    void studySharpestMove() {
        std::optional<std::size_t> sharpest;
        double greatestSwing = leastError / 2;
        for (std::size_t index = 0; index + 1 < findings_.size(); ++index) {
            const Finding& before = findings_[index];
            const Finding& after = findings_[index + 1];
            const double swing =
                std::abs(before.chanceOf(Colour::First) - after.chanceOf(Colour::First));
            const bool isStudied =
                before.nodes == study && (after.nodes == study || after.isOver());
            if (swing > greatestSwing && !isStudied) {
                greatestSwing = swing;
                sharpest = index;
            }
        }
        if (sharpest)
            for (Finding& finding : std::span(findings_).subspan(*sharpest, 2))
                examine(finding, study);
    }

    Judgement judge(const Finding& before, const Finding& after) const {
        const State& state = before.state;
        const Cell move = after.state.moves.back();
        const bool isBest = move == before.best || after.state.outcome == winFor(state.toMove);
        Judgement judgement{.best = formatPoint(state.rules.board, isBest ? move : before.best),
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
            judgement.best = formatPoint(state.rules.board, move);
        if (judgement.verdict >= Verdict::Inaccuracy) {
            judgement.betterLine = lineFrom(state, before.best);
            judgement.betterLine.push_back(errorOn(move));
        }
        return judgement;
    }

    /// The mover had a proved win, and played something else.
    void judgeAttack(const Finding& before, const Finding& after, Judgement& judgement) const {
        const int quickest = before.win->moves;
        const auto kept = after.win ? std::nullopt : engine::proveLoss(after.state, limits(study));
        if (kept) {
            if (1 + kept->moves <= quickest) {
                judgement.comment = winsByForce(1 + kept->moves);
            } else if (quickest == 1) {
                judgement.verdict = Verdict::Inaccuracy;
                judgement.comment = missedWin(1, judgement.best);
            } else {
                judgement.verdict = Verdict::Good;
                judgement.comment =
                    phrase("Coach", "It still wins, but %1 was quicker.").with(judgement.best);
            }
            judgement.standing = before.chanceOf(Colour::First);
            judgement.cost = 0;
            return;
        }
        judgement.comment = missedWin(quickest, judgement.best);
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
    void judgeDefence(const Finding& before, const Finding& after, Judgement& judgement) const {
        const State otherwise = *play(before.state, before.best);
        const auto anyway = otherwise.outcome == winFor(otherwise.toMove)
                                ? ForcedWin{1, {}}
                                : engine::solve(otherwise, limits(study));
        const int allowed = after.win ? after.win->moves : 1;
        // The search's belief that every move loses about as soon is no proof, but it is an excuse.
        const int believed = (engine::winScore + before.score) / 2;
        if (!anyway && believed > allowed + 1) {
            judgement.verdict =
                judgement.cost > 0.4 || allowed <= 2 ? Verdict::Blunder : Verdict::Mistake;
            judgement.comment = allowedWin(allowed, judgement.best);
        } else if (anyway && anyway->moves > allowed) {
            judgement.verdict = anyway->moves > allowed + 1 ? Verdict::Inaccuracy : Verdict::Good;
            judgement.comment =
                phrase("LineCoach", "The opponent now wins in %1. After %2 it took longer.")
                    .with(allowed)
                    .with(judgement.best);
        } else {
            judgement.verdict = Verdict::Good;
            judgement.comment = lostAnyway(allowed);
        }
    }

    static void judgeByChances(const Finding& before, Judgement& judgement) {
        constexpr std::array leastCosts{0.0, leastError, 0.22, 0.4}; // from Good to Blunder
        judgement.verdict = static_cast<Verdict>(
            std::ranges::upper_bound(leastCosts, judgement.cost) - leastCosts.begin());
        if (judgement.verdict >= Verdict::Inaccuracy)
            judgement.comment = phrase("LineCoach", "Try %1 instead. %2")
                                    .with(judgement.best)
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
            move = engine::search(state, {limits(glance / 2)}).move;
        }
        return line;
    }

    const ReviewRequest& request_;
    std::vector<Finding> findings_;
};

} // namespace

Review reviewGame(std::span<const PlayedMove<State>> played, const ReviewRequest& request) {
    Review review{phrase("LineCoach", "Chance of winning")};
    if (!played.empty())
        review.moves = Reviewer(played, request).run();
    return review;
}

} // namespace quadrille::lines
