#include "app/train/puzzles/grading.h"

#include "core/lines/engine/search.h"
#include "core/lines/records/stones.h"
#include "core/lines/training/problem.h"

#include <cmath>

namespace quadrille::train {
namespace {

using namespace lines;

constexpr std::int64_t nodesToJudge = 8000;
constexpr int triesOfEachLevel = 8;
/// A level sees a win in one whatever its strength, and needs only the first move of a longer one.
constexpr int pointsForEachFurtherMove = 60;

bool solves(const Puzzle& puzzle, const GameTree& tree, const std::string& move) {
    const State after = *play(boardOf(tree), *tree.position().parseCell(move));
    if (puzzle.theme == defenceTheme)
        return !refute(after);
    return after.outcome != ColourOutcome::Undecided
               ? after.outcome != winFor(after.toMove)
               : engine::seemsLost(engine::search(after, {{.nodes = nodesToJudge}}).score());
}

} // namespace

// Each step of the ladder counts as far as the level above it fails.
int ratingOf(const Puzzle& puzzle, const GameTree& tree,
             const std::function<bool(const std::string& move)>& isRight) {
    std::map<std::string, bool> verdicts;
    const GameKind& kind = tree.kind();
    const Ladder& ladder = kind.ladderFor(tree.options());
    constexpr int firstStep = 200;
    int below = ladder.ratings.at(ladder.levels.front()) - firstStep;
    double rating = below + firstStep / 2.0;
    for (const std::string& level : ladder.levels) {
        if (level == kind.timedLevel)
            continue;
        int failures = 0;
        for (std::uint64_t seed = 1; seed <= triesOfEachLevel; ++seed) {
            const std::string move = kind.strategies.at(level)(tree.position(), {seed});
            if (!verdicts.contains(move))
                verdicts[move] = isRight(move);
            failures += verdicts[move] ? 0 : 1;
        }
        const int step = ladder.ratings.at(level) - below;
        below += step;
        rating += 1.0 * step * failures / triesOfEachLevel;
    }
    return static_cast<int>(std::lround(rating)) +
           pointsForEachFurtherMove * (puzzle.theme == defenceTheme ? 0 : puzzle.winsIn - 1);
}

std::optional<Puzzle> graded(Puzzle puzzle, const GameKind& kind) {
    const auto exercise = exerciseOf(kind, puzzle);
    if (!exercise || !exercise->hint(exercise->tree, {}))
        return std::nullopt;
    if (puzzle.theme != defenceTheme) {
        const auto theme = themeOfWin(boardOf(exercise->tree));
        if (!theme)
            return std::nullopt;
        puzzle.theme = *theme;
    }
    puzzle.rating =
        ratingOf(puzzle, exercise->tree, std::bind_front(solves, puzzle, exercise->tree));
    return puzzle;
}

} // namespace quadrille::train
