#include "core/naval/rules.h"

namespace quadrille::naval {
namespace {

/// Without a fleet, it is a sealed one.
Result<State> place(State state, const Fleet* fleet) {
    if (!isPlacing(state))
        return phrase("Naval", "Both fleets are already placed.");
    if (const Status legal = fleet ? checkFleet(state.rules, *fleet) : success; !legal)
        return legal.error();
    state.fleets[state.toMove] = fleet ? *fleet : Fleet();
    state.isSealed[state.toMove] = fleet == nullptr;
    state.toMove = opponent(state.toMove);
    return state;
}

Result<State> fire(State state, Cell target, const std::optional<Answer>& answer) {
    if (isPlacing(state))
        return phrase("Naval", "Both fleets must be placed before the first shot.");
    const Seat defender = opponent(state.toMove);
    if (state.isSealed[defender] != answer.has_value())
        return answer
                   ? phrase("Naval", "Only a shot at a sealed fleet comes with its answer.")
                   : phrase("Naval", "That fleet is on another computer, which alone can answer.");
    Chart& chart = state.charts[defender];
    const bool isFresh = chart.marks()[target] == Mark::Unknown;
    if (!answer)
        chart.record({target, answerTo(target, state.fleets[defender], chart)});
    else if (const Status believed = chart.recordIfPossible({target, *answer}); !believed)
        return believed.error();
    if (chart.afloat().empty())
        state.outcome = winFor(state.toMove);
    if (!state.rules.hitEarnsAnotherShot || !isFresh || chart.marks()[target] == Mark::Miss)
        state.toMove = defender;
    return state;
}

} // namespace

bool isPlacing(const State& state) {
    return state.fleets[state.toMove].empty() && !state.isSealed[state.toMove];
}

View viewOf(const State& state, Seat seat) {
    return {state.rules, state.fleets[seat], state.charts[seat], state.charts[opponent(seat)]};
}

Result<State> play(const State& state, const Move& move) {
    if (const auto* target = std::get_if<Cell>(&move))
        return fire(state, *target, std::nullopt);
    if (const auto* shot = std::get_if<Shot>(&move))
        return fire(state, shot->target, shot->answer);
    return place(state, std::get_if<Fleet>(&move));
}

} // namespace quadrille::naval
