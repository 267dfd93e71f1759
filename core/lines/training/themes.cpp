#include "core/lines/training/themes.h"

#include "core/game/review.h"
#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/training/position_text.h"
#include "core/lines/training/problem.h"

namespace quadrille::lines {
namespace {

std::span<const Choice> themes() {
    static const std::array all{
        Choice{"one", phrase("Puzzles", "Win in one"),
               phrase("Puzzles", "It is easy to overlook a win that is already there.")},
        Choice{"double", phrase("Puzzles", "Double threat"),
               phrase("Puzzles", "Two threats at once cannot both be stopped.")},
        Choice{"fours", phrase("Puzzles", "Fours"),
               phrase("Puzzles", "Each four must be answered, so you keep the move.")},
        Choice{"threes", phrase("Puzzles", "Threes and fours"),
               phrase("Puzzles", "One threat after another left no time to defend.")},
        Choice{"captures", phrase("Puzzles", "Captures"),
               phrase("Puzzles", "A capture can be as strong a threat as a row.")},
        Choice{
            "quiet", phrase("Puzzles", "Quiet move"),
            phrase("Puzzles", "The first move made no three or four, yet nothing could stop it.")},
        Choice{defenceTheme, phrase("Puzzles", "Defence"),
               phrase("Puzzles", "You have parried the threat.")}};
    return all;
}

int rowThreatsThrough(const State& state, Cell stone) {
    return static_cast<int>(std::ranges::count_if(threatsOn(state), [&](const Threat& threat) {
        return threat.kind != Threat::Kind::Exposed && threat.colour == state.stones[stone] &&
               threat.span.covers(stone);
    }));
}

} // namespace

std::optional<std::string> themeOfWin(State state) {
    const engine::SearchLimits limits{.nodes = 1'500'000};
    const auto win = engine::solve(state, {.nodes = limits.nodes / 10});
    if (!win)
        return std::nullopt;
    const Colour attacker = state.toMove;
    const int firstThreats = rowThreatsThrough(*play(state, win->first), win->first);
    bool captures = false;
    bool onlyFours = true;
    for (const Cell move : winningLine(state, win->first, limits)) {
        const bool isAttack = state.toMove == attacker;
        state = *play(state, move);
        captures = captures || (isAttack && !state.justCaptured.empty());
        onlyFours = onlyFours && (!isAttack || state.outcome != ColourOutcome::Undecided ||
                                  canWinAtOnce(state, attacker));
    }
    // A line that was cut short would not show what the rest of it needs.
    if (state.outcome != winFor(attacker))
        return std::nullopt;
    if (win->moves == 1)
        return "one";
    if (captures)
        return "captures";
    if (firstThreats != 1)
        return firstThreats == 0 ? "quiet" : "double";
    return onlyFours ? "fours" : "threes";
}

std::optional<Exercise> exerciseOf(const GameKind& kind, const Puzzle& puzzle) {
    auto tree = parsePosition(kind, puzzle.position);
    const auto theme = findChoice(themes(), puzzle.theme);
    if (!tree || !theme)
        return std::nullopt;
    const Text praise =
        phrase("Puzzles", "%1: %2").with((*theme)->name).with((*theme)->description);
    if (puzzle.theme == defenceTheme)
        return Problem{std::move(*tree), Problem::Goal::Defend, praise}.exercise(
            phrase("Puzzles", "Find the defence"),
            phrase("Puzzles", "Your opponent threatens to win by force. Stop that."));
    return Problem{std::move(*tree), Problem::Goal::Win, praise, puzzle.winsIn}.exercise(
        phrase("Puzzles", "Find the win"),
        phrase("Puzzles", "Win in %1.").with(countOfMoves(puzzle.winsIn)));
}

PuzzleBook puzzleBookOf(const GameKind& kind, std::string_view text) {
    return {parsePuzzles(text), themes(), std::bind_front(exerciseOf, std::cref(kind))};
}

} // namespace quadrille::lines
