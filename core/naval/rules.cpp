#include "core/naval/rules.h"

#include "core/naval/notation.h"

namespace quadrille::naval {
namespace {

/// Without a fleet, it is a sealed one.
Result<State> place(State state, const Fleet* fleet) {
    if (!isPlacing(state))
        return phrase("Naval", "Both fleets are already placed.");
    if (const Status legal = fleet ? checkFleet(rulesFor(state, state.toMove), *fleet) : success;
        !legal)
        return legal.error();
    state.fleets[state.toMove] = fleet ? *fleet : Fleet();
    state.isSealed[state.toMove] = fleet == nullptr;
    state.toMove = opponent(state.toMove);
    return state;
}

/// There need be no more shots than fresh cells.
int salvoSizeOf(const State& state, Seat seat) {
    if (!state.rules.firesSalvos)
        return 1;
    const int fresh = state.charts[opponent(seat)].marks().count(Mark::Unknown);
    return std::min({static_cast<int>(state.charts[seat].afloat().size()), fresh,
                     state.hunt ? state.hunt->shotsLeft.value_or(fresh) : fresh});
}

Status checkTargets(const State& state, const Shots& shots) {
    if (const int size = salvoSizeOf(state, state.toMove); std::ssize(shots) != size)
        return size == 1 ? phrase("Naval", "This turn has one shot.")
                         : phrase("Naval", "This salvo has %n shot(s), joined as in B7+D2.",
                                  nullptr, size);
    for (auto shot = shots.begin(); shot != shots.end(); ++shot) {
        if (std::ranges::binary_search(state.rules.islands, shot->target))
            return phrase("Naval", "%1 is an island.").with(formatCell(shot->target));
        if (std::ranges::find(shots.begin(), shot, shot->target, &Shot::target) != shot)
            return phrase("Naval", "%1 is twice in the salvo.").with(formatCell(shot->target));
    }
    return success;
}

/// Unless the shots come with their answers, they are answered here, in order.
Result<State> fire(State state, Shots shots, bool hasAnswers) {
    if (isPlacing(state))
        return phrase("Naval", "Both fleets must be placed before the first shot.");
    if (const Status legal = checkTargets(state, shots); !legal)
        return legal.error();
    const Seat defender = opponent(state.toMove);
    if (state.isSealed[defender] != hasAnswers)
        return hasAnswers
                   ? phrase("Naval", "Only a shot at a sealed fleet comes with its answer.")
                   : phrase("Naval", "That fleet is on another computer, which alone can answer.");
    Chart& chart = state.charts[defender];
    const bool isFresh = chart.marks()[shots.front().target] == Mark::Unknown;
    for (Shot& shot : shots) {
        if (!hasAnswers) {
            shot.answer = answerTo(shot.target, state.fleets[defender], chart);
            chart.record(shot);
        } else if (const Status believed = chart.recordIfPossible(shot); !believed) {
            return believed.error();
        }
    }
    if (state.hunt && state.hunt->shotsLeft) {
        *state.hunt->shotsLeft -= static_cast<int>(shots.size());
        if (state.hunt->shotsLeft == 0)
            state.outcome = winFor(defender);
    }
    if (chart.afloat().empty())
        state.outcome = winFor(state.toMove);
    const bool earnsAnother = state.rules.hitEarnsAnotherShot && isFresh &&
                              shots.front().answer.kind != Answer::Kind::Miss;
    if (!earnsAnother && !state.hunt)
        state.toMove = defender;
    chart.setLastShots(std::move(shots));
    return state;
}

} // namespace

Rules rulesFor(const State& state, Seat seat) {
    Rules rules = state.rules;
    rules.fleet = state.charts[seat].fleet();
    return rules;
}

bool isPlacing(const State& state) {
    return state.fleets[state.toMove].empty() && !state.isSealed[state.toMove] && !state.hunt;
}

View viewOf(const State& state, Seat seat) {
    return {rulesFor(state, seat),        state.fleets[seat],       state.charts[seat],
            state.charts[opponent(seat)], salvoSizeOf(state, seat), state.hunt};
}

Result<State> play(const State& state, const Move& move) {
    if (const auto* salvo = std::get_if<Salvo>(&move)) {
        Shots shots;
        for (const Cell target : *salvo)
            shots.push_back({target, {}});
        return fire(state, std::move(shots), false);
    }
    if (const auto* shots = std::get_if<Shots>(&move))
        return fire(state, *shots, true);
    return place(state, std::get_if<Fleet>(&move));
}

} // namespace quadrille::naval
