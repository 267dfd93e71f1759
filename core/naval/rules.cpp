#include "core/naval/rules.h"

namespace quadrille::naval {
namespace {

Result<State> place(State state, const Fleet& fleet) {
    if (!isPlacing(state))
        return phrase("Naval", "Both fleets are already placed.");
    if (const Status legal = checkFleet(state.rules, fleet); !legal)
        return legal.error();
    state.fleets[state.toMove] = fleet;
    state.toMove = opponent(state.toMove);
    return state;
}

Result<State> fire(State state, Cell target) {
    if (isPlacing(state))
        return phrase("Naval", "Both fleets must be placed before the first shot.");
    const Side defender = opponent(state.toMove);
    Chart& chart = state.charts[defender];
    const bool isFresh = chart.marks()[target] == Mark::Unknown;
    chart.record({target, answerTo(target, state.fleets[defender], chart)});
    if (chart.afloat().empty())
        state.outcome = winFor(state.toMove);
    if (!state.rules.hitEarnsAnotherShot || !isFresh || chart.marks()[target] == Mark::Miss)
        state.toMove = defender;
    return state;
}

} // namespace

bool isPlacing(const State& state) {
    return state.fleets[state.toMove].empty();
}

View viewOf(const State& state, Side side) {
    return {state.rules, state.fleets[side], state.charts[side], state.charts[opponent(side)]};
}

Result<State> play(const State& state, const Move& move) {
    if (const auto* fleet = std::get_if<Fleet>(&move))
        return place(state, *fleet);
    return fire(state, std::get<Cell>(move));
}

} // namespace quadrille::naval
