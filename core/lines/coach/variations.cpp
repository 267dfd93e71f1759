#include "core/lines/coach/variations.h"

#include "core/lines/engine/search.h"

#include <cmath>

namespace quadrille::lines {

double chanceOf(int score) {
    // Flatter than the engine's own scale, since people throw away leads that it would keep.
    constexpr double scorePerLogit = 300;
    return 1 / (1 + std::exp(-score / scorePerLogit));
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

std::vector<Cell> likelyLine(State state, Cell first, std::size_t length,
                             const engine::SearchLimits& limits) {
    std::vector<Cell> line{first};
    for (state = *play(state, first);
         state.outcome == ColourOutcome::Undecided && line.size() < length;
         state = *play(state, line.back()))
        line.push_back(engine::search(state, {limits}).move());
    return line;
}

BoardMarks marksOf(const State& state, std::span<const Cell> line) {
    BoardMarks marks;
    for (int number = 1; const Cell move : line) {
        if (std::ranges::count(marks, move, &BoardMark::cell) == 0)
            marks.push_back(moveOfLineOn(
                move, number % 2 == 1 ? state.toMove : opponent(state.toMove), number));
        ++number;
    }
    return marks;
}

} // namespace quadrille::lines
