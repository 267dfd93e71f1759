#include "core/pente/exercises.h"

#include "core/base/strings.h"
#include "core/game/game_tree.h"
#include "core/game/review.h"
#include "core/lines/engine/solver.h"
#include "core/pente/game.h"
#include "core/pente/variants.h"

namespace quadrille::embedded {
std::string_view pentePuzzles();
}

namespace quadrille::pente {
namespace {

/// Ten times what the first move of any standard puzzle needs.
constexpr std::int64_t nodesForAProof = 1'500'000;

} // namespace

std::string Puzzle::format() const {
    return std::to_string(winsIn) + ' ' + rules + ' ' + join(moves, " ");
}

std::optional<Puzzle> Puzzle::parse(std::string_view line) {
    const auto fields = words(line);
    if (fields.size() < 3 || parseNumber(fields[0]).value_or(0) < 1)
        return std::nullopt;
    return Puzzle{
        *parseNumber(fields[0]), std::string(fields[1]), {fields.begin() + 2, fields.end()}};
}

std::optional<Exercise> Puzzle::exercise(int number) const {
    const auto [ruleSet, addition] = splitOnce(rules, '+');
    auto tree = GameTree::start(kind(), {{rulesKey, std::string(ruleSet)},
                                         {freeThirdMoveKey, addition.empty() ? "no" : "yes"}});
    if (!tree ||
        !std::ranges::all_of(
            moves, [&](const std::string& move) { return static_cast<bool>(tree->play(move)); }) ||
        tree->isOver())
        return std::nullopt;
    const auto state = tree->position().viewOfMover<State>();
    const Text variant = variantOf(tree->options()).choice.name;
    const Text title = state.rules == Rules{} ? phrase("Exercises", "Puzzle %1")
                                              : phrase("Exercises", "Puzzle %1 (%2)");
    const Text task = state.toMove == Colour::First
                          ? phrase("Exercises", "White plays and wins in %1.")
                          : phrase("Exercises", "Black plays and wins in %1.");
    return Exercise{rules + ' ' + join(moves, " "),
                    title.with(number).with(variant),
                    task.with(countOfMoves(winsIn)),
                    phrase("Exercises", "No defence could stop that."),
                    std::move(*tree),
                    {},
                    winsIn};
}

const std::vector<Puzzle>& standardPuzzles() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all;
        for (const std::string_view line : linesOf(embedded::pentePuzzles()))
            if (auto puzzle = Puzzle::parse(line))
                all.push_back(std::move(*puzzle));
        return all;
    }();
    return puzzles;
}

Response respond(const Exercise& exercise, const State& after, const std::stop_token& stop) {
    using enum Response::Kind;
    if (exercise.isMet)
        return {exercise.isMet(after) ? Solved : Wrong};
    if (after.outcome == winFor(exercise.start().toMove))
        return {Solved};
    const auto loss = engine::proveLoss(after, {.nodes = nodesForAProof, .stop = stop});
    if (!loss)
        return {Wrong};
    return {losesAtOnce(after, loss->first) ? Solved : GoesOn, loss->first, loss->moves};
}

std::optional<Cell> solutionOf(const Exercise& exercise, const State& state,
                               const std::stop_token& stop) {
    if (!exercise.isMet) {
        const auto win = engine::solve(state, {.nodes = nodesForAProof, .stop = stop});
        return win ? std::optional(win->first) : std::nullopt;
    }
    for (const Cell move : legalMoves(state))
        if (exercise.isMet(*play(state, move)))
            return move;
    return std::nullopt;
}

} // namespace quadrille::pente
