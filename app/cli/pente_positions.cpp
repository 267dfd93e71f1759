#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/lines/engine/solver.h"
#include "core/pente/game.h"

#include <iostream>

namespace quadrille::cli {
namespace {

using pente::Pente;

Result<lines::State> replayLine(const pente::Rules& rules, std::string_view line) {
    lines::State state{rules};
    for (const std::string_view word : words(line)) {
        const auto point = parseMove(rules, word);
        auto next = point ? play(state, *point) : point.error();
        const bool isOver = state.outcome != ColourOutcome::Undecided;
        if (isOver || !next)
            return Text::verbatim("move " + std::to_string(state.moves.size() + 1) + ": " +
                                  (isOver ? gameIsOver() : next.error()).english());
        state = std::move(*next);
    }
    return state;
}

/// Prints one line for each game that is read: what `describe` says, or why the game is illegal.
ExitStatus describeGames(const Call& call,
                         const std::function<std::string(const lines::State&)>& describe) {
    const pente::Rules rules = *Pente::rules(*completeOptions(pente::kind().options, call.options));
    const auto& [in, out, err] = call.console;
    Progress progress(err, "games");
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(in, line); progress.advance()) {
        if (const auto state = replayLine(rules, line)) {
            out << describe(*state) << '\n';
        } else {
            out << "illegal\t" << state.error().english() << '\n';
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

} // namespace

ExitStatus replayPente(const Call& call) {
    return describeGames(call, [](const lines::State& state) {
        std::vector<std::string> moves;
        moves.reserve(state.moves.size());
        for (const Cell move : state.moves)
            moves.push_back(formatMove(state.rules, move));
        const int stonesLeft = state.rules.board.area() - state.stones.count(std::nullopt);
        return join({join(moves, " "), std::string(scoreOf(state.outcome)),
                     std::to_string(state.captured.first), std::to_string(state.captured.second),
                     std::to_string(stonesLeft)},
                    "\t");
    });
}

ExitStatus solvePente(const Call& call) {
    return describeGames(call, [time = call.budget.time.value_or(defaultThinkingTime)](
                                   const lines::State& state) {
        const auto win =
            lines::engine::solve(state, {.deadline = lines::engine::Clock::now() + time});
        return win ? join({"win", std::to_string(win->moves), formatMove(state.rules, win->first)},
                          "\t")
                   : "none";
    });
}

} // namespace quadrille::cli
