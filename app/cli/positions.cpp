#include "app/cli/command.h"
#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/lines/engine/solver.h"
#include "core/lines/records/stones.h"
#include "core/lines/renju.h"

#include <iostream>

namespace quadrille::cli {
namespace {

Result<lines::State> replayLine(const lines::Rules& rules, std::string_view line) {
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
    const lines::Rules rules =
        lines::boardOf(*GameTree::start(*call.game->kind, call.options)).rules;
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

std::string formatPoints(const lines::Rules& rules, const std::vector<Cell>& points) {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(),
                           [&](Cell point) { return formatMove(rules, point); });
    return join(names, " ");
}

} // namespace

ExitStatus replayMorpion(const Call& call) {
    return describeGames(call, [](const lines::State& state) {
        std::vector<Cell> forbidden = forbiddenPoints(state);
        std::ranges::sort(forbidden, {},
                          [](Cell point) { return std::pair(point.column, -point.row); });
        return join({formatPoints(state.rules, state.moves), std::string(scoreOf(state.outcome)),
                     forbidden.empty() ? "-" : formatPoints(state.rules, forbidden)},
                    "\t");
    });
}

ExitStatus replayPente(const Call& call) {
    return describeGames(call, [](const lines::State& state) {
        const int stonesLeft = state.rules.board.area() - state.stones.count(std::nullopt);
        return join({formatPoints(state.rules, state.moves), std::string(scoreOf(state.outcome)),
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
