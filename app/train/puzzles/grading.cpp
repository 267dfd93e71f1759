#include "app/train/puzzles/grading.h"

#include "core/lines/coach/threats.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"

#include <cmath>

namespace quadrille::train {
namespace {

using namespace lines;

constexpr std::int64_t nodesToProve = 150'000;
constexpr std::int64_t nodesToJudge = 8000;
constexpr int triesOfEachLevel = 8;
/// A level sees a win in one whatever its strength, and needs only the first move of a longer one.
constexpr int pointsForEachFurtherMove = 60;

int rowThreatsThrough(const State& state, Cell stone) {
    return static_cast<int>(std::ranges::count_if(threatsOn(state), [&](const Threat& threat) {
        return threat.kind != Threat::Kind::Exposed && threat.colour == state.stones[stone] &&
               threat.span.covers(stone);
    }));
}

Theme themeOf(State state, const std::vector<Cell>& line) {
    const Colour attacker = state.toMove;
    const int firstThreats = rowThreatsThrough(*play(state, line.front()), line.front());
    bool captures = false;
    bool onlyFours = true;
    for (const Cell move : line) {
        const bool isAttack = state.toMove == attacker;
        state = *play(state, move);
        captures = captures || (isAttack && !state.justCaptured.empty());
        onlyFours = onlyFours && (!isAttack || state.outcome != ColourOutcome::Undecided ||
                                  canWinAtOnce(state, attacker));
    }
    if (line.size() == 1)
        return Theme::WinInOne;
    if (captures)
        return Theme::Captures;
    if (firstThreats != 1)
        return firstThreats == 0 ? Theme::QuietMove : Theme::DoubleThreat;
    return onlyFours ? Theme::Fours : Theme::Threes;
}

/// Each step of the ladder counts as far as the level above it fails.
int ratingOf(const Exercise& exercise) {
    std::map<std::string, bool> isRight;
    const auto judge = [&](const std::string& move) {
        const State after = *play(exercise.start(), *exercise.tree.position().parseCell(move));
        if (exercise.goal == Exercise::Goal::Defend)
            return !refute(after);
        return after.outcome != ColourOutcome::Undecided
                   ? after.outcome != winFor(after.toMove)
                   : engine::isLoss(engine::search(after, {{.nodes = nodesToJudge}}).score());
    };
    const GameKind& kind = exercise.tree.kind();
    const Ladder& ladder = kind.ladderFor(exercise.tree.options());
    constexpr int firstStep = 200;
    int below = ladder.ratings.at(ladder.levels.front()) - firstStep;
    double rating = below + firstStep / 2.0;
    for (const std::string& level : ladder.levels) {
        if (level == kind.timedLevel)
            continue;
        int failures = 0;
        for (std::uint64_t seed = 1; seed <= triesOfEachLevel; ++seed) {
            const std::string move = kind.strategies.at(level)(exercise.tree.position(), {seed});
            if (!isRight.contains(move))
                isRight[move] = judge(move);
            failures += isRight[move] ? 0 : 1;
        }
        const int step = ladder.ratings.at(level) - below;
        below += step;
        rating += 1.0 * step * failures / triesOfEachLevel;
    }
    return static_cast<int>(std::lround(rating)) +
           pointsForEachFurtherMove * std::max(0, exercise.winsIn - 1);
}

} // namespace

std::optional<Puzzle> graded(Puzzle puzzle, const GameKind& kind) {
    const auto exercise = puzzle.exercise(kind);
    const auto first = exercise ? solutionOf(*exercise, exercise->start()) : std::nullopt;
    if (!first)
        return std::nullopt;
    if (puzzle.theme != Theme::Defence)
        puzzle.theme = themeOf(exercise->start(),
                               winningLine(exercise->start(), *first, {.nodes = nodesToProve}));
    puzzle.rating = ratingOf(*exercise);
    return puzzle;
}

} // namespace quadrille::train
