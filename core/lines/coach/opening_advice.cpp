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

Review reviewGame(std::span<const PlayedMove<State>> moves, const ReviewRequest& request) {
    std::vector<Judgement> opening;
    for (; !moves.empty() && phaseOf(moves.front().before) != Phase::Play; moves = moves.subspan(1))
        opening.push_back(
            {.best = moves.front().move,
             .comment = phrase("PenteCoach", "Nothing is judged until the colours are chosen.")});
    Review found = reviewPlay(moves, request);
    for (Judgement& judgement : found.moves)
        if (seatOf(moves.front().before, Colour::First) == Seat::Second)
            judgement.standing = 1 - judgement.standing;
    found.moves.insert(found.moves.begin(), opening.begin(), opening.end());
    return found;
}

} // namespace quadrille::lines
