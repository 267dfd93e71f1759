#include "core/lines/coach/variations.h"

#include "core/lines/engine/search.h"

#include <cmath>

namespace quadrille::lines {

/// Flatter than the engine's own scale, since people throw away leads that it would keep.
constexpr double scorePerLogit = 300;

double chanceOf(int score) {
    return 1 / (1 + std::exp(-score / scorePerLogit));
}

int scoreOfChance(double chance) {
    return static_cast<int>(scorePerLogit * std::log(chance / (1 - chance)));
}

std::optional<int> finalScoreOf(const State& state) {
    if (const auto victor = winner(state.outcome))
        return victor == state.toMove ? engine::winScore : -engine::winScore;
    return state.outcome == ColourOutcome::Draw ? std::optional(0) : std::nullopt;
}

std::vector<Cell> winningLine(State state, Cell first, const engine::SearchLimits& limits) {
    constexpr std::size_t longest = 40;
    std::vector<Cell> line;
    for (std::optional<engine::ForcedWin> next{{0, first}}; next && line.size() < longest;) {
        line.push_back(next->first);
        state = *play(state, next->first);
        next =
            line.size() % 2 == 1 ? engine::proveLoss(state, limits) : engine::solve(state, limits);
    }
    return line;
}

std::vector<Cell> losingLine(const State& state, Cell first, Cell answer,
                             const engine::SearchLimits& limits) {
    std::vector<Cell> line = winningLine(*play(state, first), answer, limits);
    line.insert(line.begin(), first);
    return line;
}

std::vector<Cell> likelyLine(State state, Cell first, std::size_t length,
                             const engine::SearchLimits& limits) {
    std::vector<Cell> line{first};
    for (state = *play(state, first);
         state.outcome == ColourOutcome::Undecided && line.size() < length;
         state = *play(state, line.back()))
        line.push_back(engine::search(state, {limits}).move());
    return line;
}

BoardMarks marksOf(State state, std::span<const Cell> line) {
    BoardMarks marks;
    BoardMarks captures;
    for (int number = 1; const Cell move : line) {
        if (std::ranges::count(marks, move, &BoardMark::cell) == 0)
            marks.push_back(moveOfLineOn(move, state.toMove, number));
        auto next = play(state, move);
        if (!next)
            break;
        state = std::move(*next);
        for (const auto* taken : {&state.justCaptured, &state.justPoofed})
            for (const Cell stone : *taken)
                captures.push_back(
                    {BoardMark::Shape::Captured, stone,
                     phrase("Marks", "captured by move %1 of the line").with(number)});
        ++number;
    }
    marks.insert(marks.end(), captures.begin(), captures.end());
    return marks;
}

AnalysisLine lineOf(const State& state, std::span<const Cell> moves, double chance, int provedIn,
                    int depth) {
    AnalysisLine line{{}, chance, provedIn, std::max(depth, 1), marksOf(state, moves)};
    for (const Cell move : moves)
        line.moves.push_back(formatMove(state.rules, move));
    return line;
}

} // namespace quadrille::lines
