#include "core/lines/coach/advice.h"
#include "core/lines/levels/opening_play.h"
#include "core/lines/taraguchi.h"

namespace quadrille::lines {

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

} // namespace quadrille::lines
