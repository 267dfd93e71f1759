#include "core/game/review.h"

#include "core/morpion/ultimate/coach.h"
#include "core/morpion/ultimate/game.h"

namespace quadrille::ultimate {
namespace {

constexpr double nodesForAMove = 200'000;

/// For a move that is worth less than the best.
void blame(Judgement& judgement, const State& state, const engine::SearchResult& best,
           const engine::SearchResult& played) {
    const int bestEnd = engine::movesToEnd(best.score);
    const int playedEnd = engine::movesToEnd(played.score);
    const Cell square = engine::cellOf(played.line.front());
    judgement.verdict = verdictFor(judgement.cost);
    // A proved result that changes is an error, however likely it had seemed.
    if ((bestEnd > 0 && playedEnd <= 0 && played.isExact) || bestEnd == 1)
        judgement.verdict = std::max(judgement.verdict, Verdict::Mistake);
    if (judgement.verdict == Verdict::Good) {
        if (playedEnd > 0)
            judgement.comment =
                phrase("Coach", "It still wins, but %1 was quicker.").with(judgement.best);
        else if (bestEnd < 0)
            judgement.comment = phrase("Coach", "The game was already lost, but %1 lasted longer.")
                                    .with(judgement.best);
        return;
    }
    if (bestEnd > 0) {
        judgement.comment = missedWin(bestEnd, judgement.best);
        judgement.missedWin = bestEnd;
    } else if (playedEnd < 0) {
        judgement.comment = allowedWin(-playedEnd, judgement.best);
    } else {
        judgement.comment =
            chanceFalls(chanceOf(best.score), chanceOf(played.score), judgement.best,
                        describeMove(state, engine::cellOf(best.line.front())));
    }
    judgement.line = marksOf(state, best.line);
    judgement.line.push_back(errorOn(square));
}

Judgement judgeMove(engine::Engine& searcher, const State& state, Cell square,
                    const engine::SearchLimits& limits) {
    constexpr double sameChance = 0.01;
    const engine::Board board(state);
    const engine::SearchResult best = searcher.search(board, limits);
    const engine::SearchResult played =
        best.line.front() == engine::moveOf(square)
            ? best
            : searcher.searchOnly(board, engine::moveOf(square), limits);
    const double chance = chanceOf(played.score);
    Judgement judgement{.best = formatMove(square),
                        .comment = describeMove(state, square),
                        .standing = state.toMove() == Colour::First ? chance : 1 - chance,
                        .cost = std::max(0.0, chanceOf(best.score) - chance),
                        .winsIn = std::max(0, engine::movesToEnd(played.score)),
                        .wasLost = engine::movesToEnd(best.score) < 0};
    // Between two moves with the same result, only exact lengths can tell.
    const bool isAsGood = engine::movesToEnd(played.score) * engine::movesToEnd(best.score) > 0 &&
                          !(played.hasExactLength && best.hasExactLength);
    if (played.score >= best.score || isAsGood) {
        if (played.isExact && best.isExact)
            judgement.comment = explain(state, played);
    } else if (judgement.cost > sameChance || engine::isDecisive(best.score)) {
        judgement.best = formatMove(engine::cellOf(best.line.front()));
        blame(judgement, state, best, played);
    }
    return judgement;
}

} // namespace

// It starts from the end, so that each search knows what the later ones have found.
Review Ultimate::review(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
    engine::Engine searcher = coachEngine();
    const engine::SearchLimits limits{
        .nodes = static_cast<std::int64_t>(nodesForAMove * request.effort), .stop = request.stop};
    Review found{phrase("LineCoach", "Chance of winning"), std::vector<Judgement>(moves.size())};
    for (std::size_t index = moves.size(); index-- > 0 && !request.stop.stop_requested();) {
        found.moves[index] =
            judgeMove(searcher, moves[index].before, moves[index].after.moves.back(), limits);
        request.report(1 - static_cast<double>(index) / static_cast<double>(moves.size()));
    }
    if (request.stop.stop_requested())
        found.moves.clear();
    return found;
}

} // namespace quadrille::ultimate
