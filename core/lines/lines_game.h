#pragma once

#include "core/game/game.h"
#include "core/lines/coach/advice.h"
#include "core/lines/gomocup/client.h"
#include "core/lines/opening.h"
#include "core/lines/position_key.h"
#include "core/lines/set_up.h"

namespace quadrille::lines {

/// The part of a Game that all games of lines have in common.
struct LinesGame {
    using Rules = lines::Rules;
    using State = lines::State;
    using View = State;
    using Move = StoneOrChoice;

    /// Both games speak the Gomocup protocol with outside engines.
    static Capabilities<State, View> capabilitiesWith(const Analysis<View>& analysis,
                                                      const Text& engineDescription,
                                                      bool (&isHandsome)(const View&, Seat)) {
        return {.setUp = setUpPosition,
                .colourOf = colourOf,
                .isHandsome = isHandsome,
                .analysis = analysis,
                .engines = {{gomocup::createClient, engineDescription}}};
    }

    static State start(const Rules& rules) { return State{rules}; }
    static View view(const State& state, Seat /*seat*/) { return state; }
    static Seat toMove(const State& state) { return seatToMove(state); }
    static Outcome outcome(const State& state) { return bySeat(state, state.outcome); }
    static bool isSecretPhase(const State& /*state*/) { return false; }
    static std::string_view endReason(const State& state) {
        if (state.outcome == ColourOutcome::Draw)
            return state.passes == 2 ? "passes" : "full board";
        if (!state.winningLines.empty())
            return "line";
        return state.rules.hasCaptures() ? "captures" : "forbidden move";
    }

    static Result<Move> parse(const Rules& rules, std::string_view text) {
        return parseStoneOrChoice(rules, text);
    }
    static std::string format(const Rules& rules, const Move& move) {
        return formatStoneOrChoice(rules, move);
    }
    static Result<Cell> parseCell(const Rules& rules, std::string_view text) {
        return parseMove(rules, text);
    }
    static std::string formatCell(const Rules& rules, Cell point) {
        return formatMove(rules, point);
    }
};

} // namespace quadrille::lines
