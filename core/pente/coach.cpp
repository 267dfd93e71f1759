#include "core/lines/coach/advice.h"
#include "core/lines/coach/threats.h"
#include "core/pente/game.h"

namespace quadrille::pente {
namespace {

Hint hint(const std::any& view, const std::stop_token& stop) {
    const auto& state = std::any_cast<const State&>(view);
    if (taskOf(state) == Task::Play)
        return hintFor(state, stop);
    const Move move = openingMove(state, 100'000, {.budget = {defaultThinkingTime}, .stop = stop});
    const std::string text = Pente::format(state.rules, move);
    if (const auto* point = std::get_if<Cell>(&move))
        return {
            text,
            phrase("PenteCoach",
                   "The other player chooses a colour, so keep the position as level as you can."),
            adviceOn(*point, state.toMove)};
    return {text, phrase("PenteCoach", "The coach prefers that colour's position.")};
}

BoardMarks overlay(const std::any& view, const std::stop_token& /*stop*/) {
    return threatsOn(std::any_cast<const State&>(view));
}

Review review(std::span<const Turn> turns, const ReviewRequest& request) {
    std::vector<Judgement> opening;
    for (;
         !turns.empty() && taskOf(std::any_cast<const State&>(turns.front().before)) != Task::Play;
         turns = turns.subspan(1))
        opening.push_back(
            {.best = turns.front().move,
             .comment = phrase("PenteCoach", "Nothing is judged until the colours are chosen.")});
    Review found = reviewGame(turns, request);
    for (Judgement& judgement : found.moves)
        if (std::any_cast<const State&>(turns.front().before).openersColour == Side::Second)
            judgement.standing = 1 - judgement.standing;
    found.moves.insert(found.moves.begin(), opening.begin(), opening.end());
    return found;
}

} // namespace

Coach Pente::coach() {
    return {hint, overlay, review};
}

} // namespace quadrille::pente
