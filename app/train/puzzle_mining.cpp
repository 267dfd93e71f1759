#include "app/train/puzzle_mining.h"

#include "core/lines/coach/threats.h"
#include "core/lines/engine/solver.h"
#include "core/lines/levels/humanlike.h"
#include "core/pente/game.h"

#include <ostream>
#include <ranges>

namespace quadrille::train {
namespace {

using namespace pente;

constexpr std::int64_t nodesToFind = 150'000;
constexpr std::int64_t nodesToShorten = 2'000'000;

/// The latest first.
std::vector<State> positionsOfAGame(Random& random) {
    const Humanlike player{.strength = 0.75};
    std::vector<State> positions;
    for (State state; state.outcome == ColourOutcome::Undecided;
         state = *play(state, player(state, {random.next()})))
        positions.insert(positions.begin(), state);
    return positions;
}

/// A first move that is forced, or that only adds to the end of a row, is no puzzle.
bool isWorthSetting(const State& state, const engine::ForcedWin& win) {
    if (win.moves > 1)
        return !canWinAtOnce(state, opponent(state.toMove));
    const State after = *play(state, win.first);
    return std::ranges::none_of(after.winningLines, [&](const Line& line) {
        return line.first == win.first || line.last == win.first;
    });
}

/// Where the win survives a wasted move, any answer would do.
bool survivesAWastedMove(const Puzzle& puzzle) {
    const Exercise exercise = *puzzle.exercise(1);
    const Cell corner = legalMoves(exercise.start()).front();
    return respond(exercise, *play(exercise.start(), corner)).kind != Response::Kind::Wrong;
}

Puzzle puzzleOf(const State& state, int winsIn) {
    Puzzle puzzle{winsIn, "pente", {}};
    for (const Cell move : state.moves)
        puzzle.moves.push_back(formatMove(state.rules, move));
    return puzzle;
}

} // namespace

std::vector<Puzzle> minePuzzles(int eachLength, Random& random, std::ostream& log) {
    std::vector<Puzzle> puzzles;
    const auto isWanted = [&](int length) {
        return length <= longestPuzzle &&
               std::ranges::count(puzzles, length, &Puzzle::winsIn) < eachLength;
    };
    const auto wantsAtLeast = [&](int length) {
        return length <= longestPuzzle &&
               std::ranges::any_of(std::views::iota(length, longestPuzzle + 1), isWanted);
    };
    while (std::ssize(puzzles) < std::ptrdiff_t{eachLength} * longestPuzzle) {
        const std::vector<State> positions = positionsOfAGame(random);
        std::optional<Puzzle> longest;
        for (std::size_t back = 0; back < positions.size() && positions[back].moves.size() >= 14;
             back += 2) {
            const auto win = engine::solve(positions[back], {.nodes = nodesToFind});
            if (!win || !wantsAtLeast(win->moves))
                break;
            const Puzzle puzzle = puzzleOf(positions[back], win->moves);
            if (isWanted(win->moves) && isWorthSetting(positions[back], *win) &&
                engine::solve(positions[back], {.nodes = nodesToShorten})->moves == win->moves &&
                !survivesAWastedMove(puzzle))
                longest = puzzle;
        }
        if (longest && std::ranges::count(puzzles, longest->moves, &Puzzle::moves) == 0) {
            puzzles.push_back(*longest);
            log << puzzles.size() << " of " << eachLength * longestPuzzle << " puzzles\n"
                << std::flush;
        }
    }
    std::ranges::stable_sort(puzzles, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.winsIn, puzzle.moves.size());
    });
    return puzzles;
}

} // namespace quadrille::train
