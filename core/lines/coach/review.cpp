#include "core/game/review.h"

#include "core/lines/coach/advice.h"
#include "core/lines/coach/move_values.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/score.h"
#include "core/lines/symmetries.h"

namespace quadrille::lines {
namespace {

/// Scores closer than this are the same.
constexpr int sameScore = 12;
/// Below this, a game counts as lost without a proof.
constexpr double hopelessChance = 0.03;

/// Turns the values of one move into a verdict and its reason. It works on a board that has been
/// turned by `symmetry`, and names the points as they were played.
class MoveJudge {
public:
    MoveJudge(const PlayedMove<State>& turn, const MoveValue& value, const MoveValue& next,
              Symmetry symmetry, const ReviewRequest& request)
        : symmetry_(symmetry), state_(turn.before), after_(turn.after),
          move_(lastStone(turn.after)), value_(value), next_(next),
          limits_(thoroughLimits(request)),
          better_(
              value.win
                  ? value.win->first
                  : value.other.value_or(MoveValue::Alternative{move_.value_or(Cell()), 0}).move) {}

    Judgement judge() {
        const double chance = chanceOf(value_.played);
        judgement_ = {
            .verdict = value_.played + sameScore >= value_.best() ? Verdict::Best : Verdict::Good,
            .comment = move_ ? describe(*move_) : phrase("LineCoach", "It gives up the turn."),
            .standing = state_.toMove == Colour::First ? chance : 1 - chance,
            .cost = value_.cost()};
        if (after_.outcome == winFor(state_.toMove)) {
            judgement_.standing = state_.toMove == Colour::First ? 1 : 0;
            judgement_.winsIn = 1;
        } else if (!move_) {
            judgePass();
        } else if (value_.win || engine::seemsWon(value_.played)) {
            judgeAttack();
        } else if (next_.win || after_.outcome == winFor(after_.toMove)) {
            judgeDefence();
        } else {
            judgeByChances();
        }
        if (judgement_.verdict != Verdict::Best)
            judgement_.best = betterName();
        else
            judgement_.best = move_ ? nameOf(*move_) : std::string(passMove);
        for (BoardMark& mark : judgement_.line)
            mark.cell = mark.last = asPlayed(mark.cell);
        return judgement_;
    }

private:
    Cell asPlayed(Cell point) const { return symmetry_.revert(state_.rules.board, point); }
    std::string nameOf(Cell point) const { return formatMove(state_.rules, asPlayed(point)); }
    std::string betterName() const { return nameOf(better_); }
    Text describe(Cell move) const {
        return describeMove(turned(state_, symmetry_.inverse()), asPlayed(move));
    }
    /// A proof shows an error however little the chances change.
    Verdict verdictOnAnError() const {
        return std::max(Verdict::Inaccuracy, verdictFor(judgement_.cost));
    }

    void blame(Verdict verdict, Text comment) {
        constexpr std::size_t shownMoves = 5;
        engine::SearchLimits quick = limits_;
        quick.nodes /= 16;
        judgement_.verdict = verdict;
        judgement_.comment = std::move(comment);
        judgement_.line =
            marksOf(state_, value_.win ? winningLine(state_, better_, limits_)
                                       : likelyLine(state_, better_, shownMoves, quick));
        if (move_)
            judgement_.line.push_back(errorOn(*move_));
    }

    /// The length of the win that the move is proved to keep, or 0.
    int provedWin() const {
        if (value_.win && value_.win->first == move_)
            return value_.win->moves;
        const auto loss = next_.win ? std::nullopt : engine::proveLoss(after_, limits_);
        return loss ? 1 + loss->moves : 0;
    }

    /// The mover had a win, or has one now.
    void judgeAttack() {
        const int kept = provedWin();
        const int quickest = value_.win ? value_.win->moves : kept;
        judgement_.winsIn = kept;
        if (kept > 0)
            judgement_.cost = 0;
        if (quickest == 1) {
            blame(verdictOnAnError(), missedWin(1, betterName()));
            judgement_.missedWin = 1;
        } else if (kept > 0) {
            judgement_.verdict = kept <= quickest ? Verdict::Best : Verdict::Good;
            judgement_.comment = kept <= quickest ? winsByForce(kept)
                                                  : phrase("LineCoach", "%1 %2 was quicker.")
                                                        .with(winsByForce(kept))
                                                        .with(betterName());
            judgement_.line = marksOf(state_, winningLine(state_, *move_, limits_));
        } else if (!engine::seemsWon(value_.played)) {
            blame(verdictOnAnError(), missedWin(quickest, betterName()));
            judgement_.missedWin = quickest;
        } else if (quickest == 2) {
            blame(Verdict::Inaccuracy, missedWin(quickest, betterName()));
        } else {
            // The win is intact, with a proof too long to find.
            judgement_.verdict = value_.win ? Verdict::Good : Verdict::Best;
            judgement_.comment = seemsToWin();
        }
    }

    /// The opponent now has a proved win.
    void judgeDefence() {
        const int allowed = next_.win ? next_.win->moves : 1;
        if (!engine::seemsLost(value_.best())) {
            blame(verdictOnAnError(), allowedWin(allowed, betterName()));
            return;
        }
        judgement_.wasLost = true;
        const int otherwise = engine::pliesToEnd(value_.best()) / 2;
        const Text sooner = phrase("LineCoach", "The game was already lost. The opponent now wins "
                                                "in %1, and after %2 it took longer.")
                                .with(countOfMoves(allowed))
                                .with(betterName());
        if (otherwise > allowed + 1 && allowed <= 2 && better_ != move_) {
            blame(Verdict::Inaccuracy, sooner);
            return;
        }
        const bool isSooner = otherwise > allowed && value_.best() > value_.played;
        // Where every move loses at once, only one that stops something is worth the name of best.
        if (allowed == 1 && better_ != move_ && !winsAtOnce(state_, *move_, after_.toMove))
            judgement_.verdict = Verdict::Good;
        judgement_.comment =
            isSooner ? sooner
                     : phrase("LineCoach",
                              "The opponent wins by force in %1, and no better defence was found.")
                           .with(countOfMoves(allowed));
        if (next_.win)
            judgement_.line =
                marksOf(state_, losingLine(state_, *move_, next_.win->first, limits_));
    }

    void judgePass() {
        if (value_.win) {
            blame(verdictOnAnError(), missedWin(value_.win->moves, betterName()));
            judgement_.missedWin = value_.win->moves;
        } else if (next_.win && !engine::seemsLost(value_.best())) {
            blame(verdictOnAnError(), allowedWin(next_.win->moves, betterName()));
        } else {
            judgeByChances();
        }
    }

    void judgeByChances() {
        judgement_.wasLost = chanceOf(value_.best()) < hopelessChance;
        const Verdict verdict = verdictFor(judgement_.cost);
        if (verdict == Verdict::Good)
            return;
        if (engine::seemsLost(value_.played) && !engine::seemsWon(value_.best())) {
            blame(verdict,
                  phrase("LineCoach", "The coach finds no defence after it. %1 was better.")
                      .with(betterName()));
            return;
        }
        blame(verdict,
              chanceFalls(chanceOf(value_.best()), chanceOf(value_.played), betterName(),
                          engine::seemsWon(value_.best()) ? seemsToWin() : describe(better_)));
    }

    Symmetry symmetry_;
    const State& state_;
    const State& after_;
    /// Nothing for a pass.
    std::optional<Cell> move_;
    const MoveValue& value_;
    const MoveValue& next_;
    engine::SearchLimits limits_;
    /// The best move that was not played, or the proved win.
    Cell better_;
    Judgement judgement_;
};

} // namespace

// A search breaks its ties by the order of the points, so the game is first turned.
Review reviewPlay(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
    constexpr double shareOfValuing = 0.9;
    Review review{phrase("LineCoach", "Chance of winning")};
    if (moves.empty())
        return review;
    const Symmetry symmetry = standardOrientation(moves.front().before, moves.back().after);
    std::vector<PlayedMove<State>> played;
    for (const auto& [seat, move, before, after] : moves)
        played.push_back({seat, move, turned(before, symmetry), turned(after, symmetry)});
    const auto values = valuesOf(played, request, shareOfValuing);
    for (std::size_t index = 0; index + 1 < values.size() && !request.stop.stop_requested();
         ++index) {
        review.moves.push_back(
            MoveJudge(played[index], values[index], values[index + 1], symmetry, request).judge());
        request.report(std::lerp(shareOfValuing, 1.0,
                                 static_cast<double>(index) / static_cast<double>(played.size())));
    }
    return review;
}

} // namespace quadrille::lines
