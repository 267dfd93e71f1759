#include "core/lines/coach/advice.h"
#include "core/lines/levels/opening_play.h"

namespace quadrille::lines {

Hint hintFor(const State& state, const std::stop_token& stop) {
    if (phaseOf(state) == Phase::Play)
        return hintInPlay(state, stop);
    const StoneOrChoice move =
        openingMove(state, 300'000, {.budget = {defaultThinkingTime}, .stop = stop});
    const std::string text = formatStoneOrChoice(state.rules, move);
    if (const auto* point = std::get_if<Cell>(&move))
        return {
            text,
            phrase("PenteCoach",
                   "The other player chooses a colour, so keep the position as level as you can."),
            {adviceOn(*point, state.toMove)}};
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
        for (Review judged = reviewPlay(run, part); Judgement & judgement : judged.moves) {
            if (seatOf(run.front().before, Colour::First) == Seat::Second)
                judgement.standing = 1 - judgement.standing;
            found.moves.push_back(std::move(judgement));
        }
    }
    return found;
}

} // namespace quadrille::lines
