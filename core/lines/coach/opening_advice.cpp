#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/levels/opening_play.h"
#include "core/lines/taraguchi.h"

namespace quadrille::lines {
namespace {

void compareWithADraw(Judgement& move, Colour mover) {
    const double cost = mover == Colour::First ? 0.5 - move.standing : move.standing - 0.5;
    if (cost > move.cost && cost >= minErrorCost)
        move = {verdictFor(cost), std::string(passMove),
                phrase("Renju", "A second pass would have drawn the game."), move.standing, cost};
}

} // namespace

Hint hintFor(const State& state, const std::stop_token& stop) {
    if (phaseOf(state) == Phase::Play)
        return hintInPlay(state, stop);
    const StoneOrChoice move =
        openingMove(state, 300'000, {.budget = {defaultThinkingTime}, .stop = stop});
    const std::string text = formatStoneOrChoice(state.rules, move);
    if (const auto* offer = std::get_if<Offer>(&move))
        return offer->point
                   ? Hint{text,
                          phrase("Renju", "It is the best fifth move that is left."),
                          {adviceOn(*offer->point, state.toMove)}}
                   : Hint{text, phrase("Renju", "Even the tenth best fifth move favours Black.")};
    if (phaseOf(state) == Phase::Keep)
        return {text,
                phrase("Renju", "Of the ten, it does the least for Black."),
                {adviceOn(std::get<Cell>(move), state.toMove)}};
    if (const auto* point = std::get_if<Cell>(&move))
        return {
            text,
            phrase("PenteCoach",
                   "The other player chooses a colour, so keep the position as level as you can."),
            {adviceOn(*point, state.toMove)}};
    if (state.rules.opening == Opening::Taraguchi && state.moves.size() < taraguchi::openingStones)
        return {text,
                state.moves.size() < 3
                    ? phrase("Renju", "So early, either colour will do.")
                    : phrase("Renju",
                             "It leaves your opponent the task of keeping the position level.")};
    return {text, phrase("PenteCoach", "The coach prefers that colour's position.")};
}

// The coach compares each position with the next, so it takes one run of stones at a time.
Review reviewGame(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
    const auto isJudged = [](const PlayedMove<State>& move) {
        return phaseOf(move.before) == Phase::Play && move.move != passMove;
    };
    Review found = reviewPlay({}, request);
    while (found.moves.size() < moves.size() && !request.stop.stop_requested()) {
        const auto rest = moves.subspan(found.moves.size());
        if (!isJudged(rest.front())) {
            found.moves.push_back(
                {.best = rest.front().move,
                 .comment =
                     rest.front().move == passMove
                         ? phrase("PenteCoach", "A pass is not judged.")
                         : phrase("PenteCoach", "Nothing is judged until the colours are chosen."),
                 .standing = found.moves.empty() ? 0.5 : found.moves.back().standing});
            continue;
        }
        const std::span run(rest.begin(), std::ranges::find_if_not(rest, isJudged));
        ReviewRequest part = request;
        part.report = [&](double done) {
            request.report(
                (static_cast<double>(found.moves.size()) + done * static_cast<double>(run.size())) /
                static_cast<double>(moves.size()));
        };
        Review judged = reviewPlay(run, part);
        if (!judged.moves.empty() && mayDrawByPassing(run.front().before))
            compareWithADraw(judged.moves.front(), run.front().before.toMove);
        for (Judgement& judgement : judged.moves) {
            if (seatOf(run.front().before, Colour::First) == Seat::Second)
                judgement.standing = 1 - judgement.standing;
            found.moves.push_back(std::move(judgement));
        }
    }
    return found;
}

} // namespace quadrille::lines
