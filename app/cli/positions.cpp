#include "app/cli/command.h"
#include "app/cli/games.h"
#include "app/cli/move_lists.h"
#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/lines/engine/solver.h"
#include "core/lines/records/stones.h"
#include "core/lines/renju.h"
#include "core/morpion/ultimate/rules.h"

#include <iostream>

namespace quadrille::cli {
namespace {

std::string formatAnalysis(const AnalysisLines& lines) {
    std::string rows;
    for (const AnalysisLine& line : lines) {
        const std::string proof =
            (line.provedIn > 0 ? "win " : "loss ") + std::to_string(std::abs(line.provedIn));
        rows += join({line.provedIn != 0 ? proof : std::to_string(std::lround(100 * line.chance)),
                      std::to_string(line.depth), join(line.moves, " ")},
                     "\t") +
                '\n';
    }
    return rows;
}

std::string formatPoints(const lines::Rules& rules, const std::vector<Cell>& points) {
    std::vector<std::string> names(points.size());
    std::ranges::transform(points, names.begin(),
                           [&](Cell point) { return formatMove(rules, point); });
    return join(names, " ");
}

/// For rules without captures, under which a stone out of turn shows a pass.
std::string formatMovesAndPasses(const lines::State& state) {
    std::vector<std::string> names;
    for (Colour last = Colour::Second; const Cell point : state.moves) {
        if (std::exchange(last, *state.stones[point]) == state.stones[point])
            names.emplace_back(passMove);
        names.push_back(formatMove(state.rules, point));
    }
    names.resize(names.size() + state.passes, std::string(passMove));
    return join(names, " ");
}

} // namespace

ExitStatus replayMorpion(const Call& call) {
    return describeGames(call, [](const Position& position) {
        const auto state = position.viewOfMover<lines::State>();
        std::vector<Cell> forbidden = forbiddenPoints(state);
        std::ranges::sort(forbidden, {},
                          [](Cell point) { return std::pair(point.column, -point.row); });
        return join({formatMovesAndPasses(state), std::string(scoreOf(state.outcome)),
                     forbidden.empty() ? "-" : formatPoints(state.rules, forbidden)},
                    "\t");
    });
}

ExitStatus replayUltimate(const Call& call) {
    return describeGames(call, [](const Position& position) {
        const auto state = position.viewOfMover<ultimate::State>();
        std::vector<std::string> names(state.moves.size());
        std::ranges::transform(state.moves, names.begin(), ultimate::formatMove);
        return join({join(names, " "), std::string(scoreOf(state.outcome)), "-"}, "\t");
    });
}

ExitStatus replayPente(const Call& call) {
    return describeGames(call, [](const Position& position) {
        const auto state = position.viewOfMover<lines::State>();
        const int stonesLeft = state.rules.board.area() - state.stones.count(std::nullopt);
        return join({formatPoints(state.rules, state.moves), std::string(scoreOf(state.outcome)),
                     std::to_string(state.captured.first), std::to_string(state.captured.second),
                     std::to_string(stonesLeft)},
                    "\t");
    });
}

ExitStatus runAnalyse(const Call& call) {
    const auto describe = [&](const Position& position) {
        AnalysisLines best;
        if (position.outcome() == Outcome::Undecided)
            position.analyse({.lines = call.lines,
                              .report = [&](const AnalysisLines& lines) { best = lines; },
                              .time = call.budget.time.value_or(defaultThinkingTime)});
        return formatAnalysis(best);
    };
    return describeGames(call, describe, true);
}

ExitStatus solveLines(const Call& call) {
    if (lines::boardOf(*GameTree::start(*call.game->kind, call.options)).rules.rowToWin !=
        lines::lineToWin) {
        call.console.err << "quadrille-cli: solve needs --rules for five in a row. On the small "
                            "grids, analyse is exact.\n";
        return ExitStatus::WrongCall;
    }
    return describeGames(call, [time = call.budget.time.value_or(defaultThinkingTime)](
                                   const Position& position) {
        const auto state = position.viewOfMover<lines::State>();
        const lines::engine::SearchLimits limits{.deadline = lines::engine::Clock::now() + time};
        auto win = lines::engine::solve(state, limits);
        // The solver gives up on a win that needs many quiet moves, and leaves its time.
        if (!win && state.outcome == ColourOutcome::Undecided)
            win = forcedWinIn(lines::engine::search(state, {.limits = limits, .needsScore = true}));
        return win ? join({"win", std::to_string(win->moves), formatMove(state.rules, win->first)},
                          "\t")
                   : "none";
    });
}

} // namespace quadrille::cli
