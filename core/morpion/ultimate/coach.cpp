#include "core/morpion/ultimate/coach.h"

#include "core/game/review.h"
#include "core/morpion/ultimate/game.h"

#include <cmath>
#include <set>

namespace quadrille::ultimate {
namespace {

bool canWinGrid(const State& state, Cell grid, Colour colour) {
    return state.isOpen(grid) && std::ranges::any_of(threeByThree.cells(), [&](Cell place) {
               return !state.marks[3 * grid + place] &&
                      winsItsGrid(state, 3 * grid + place, colour);
           });
}

std::optional<Text> describeInItsGrid(const State& state, const State& after, Cell square) {
    const Cell grid = gridOf(square);
    const Colour mover = state.toMove();
    if (after.grids[grid] == winFor(mover))
        return phrase("UltimateCoach", "It wins %1.").with(nameOfGrid(grid));
    if (winsItsGrid(state, square, opponent(mover)))
        return phrase("UltimateCoach", "It blocks a line in %1.").with(nameOfGrid(grid));
    if (canWinGrid(after, grid, mover) && !canWinGrid(state, grid, mover))
        return phrase("UltimateCoach", "It threatens to win %1.").with(nameOfGrid(grid));
    return std::nullopt;
}

Text describeDestination(const State& after) {
    const auto forced = forcedGrid(after);
    const bool offersAGrid = !gridsOnOffer(after).empty();
    if (!forced)
        return offersAGrid
                   ? phrase("UltimateCoach",
                            "Your opponent may then play anywhere, and win a grid.")
                   : phrase("UltimateCoach",
                            "Your opponent may then play anywhere, but has nothing to win.");
    return offersAGrid
               ? phrase("UltimateCoach", "It lets your opponent win %1.").with(nameOfGrid(*forced))
               : phrase("UltimateCoach", "It sends your opponent to a grid with nothing to win.");
}

bool isSettled(const engine::SearchResult& found) {
    return found.hasExactLength || (found.isExact && found.score == 0);
}

AnalysisLine analysisLineOf(const State& state, const engine::SearchResult& found) {
    constexpr std::size_t longestShown = 12;
    AnalysisLine line{{},
                      chanceOf(found.score),
                      engine::movesToEnd(found.score),
                      found.depth,
                      marksOf(state, found.line, longestShown)};
    for (const BoardMark& mark : line.marks)
        line.moves.push_back(formatMove(mark.cell));
    return line;
}

} // namespace

engine::Engine coachEngine() {
    return engine::Engine(std::size_t{16} << 20U, engine::Network::standard(),
                          {.findsExactLength = true});
}

std::vector<Cell> gridsOnOffer(const State& state) {
    return threeByThree.cellsWhere([&](Cell grid) {
        return state.outcome == ColourOutcome::Undecided &&
               forcedGrid(state).value_or(grid) == grid && canWinGrid(state, grid, state.toMove());
    });
}

Text describeMove(const State& state, Cell square) {
    const State after = *play(state, square);
    if (after.outcome != ColourOutcome::Undecided)
        return after.outcome == winFor(state.toMove())
                   ? phrase("UltimateCoach", "It wins the game.")
                   : phrase("UltimateCoach", "It closes the last grid.");
    const auto inItsGrid = describeInItsGrid(state, after, square);
    return inItsGrid
               ? phrase("UltimateCoach", "%1 %2").with(*inItsGrid).with(describeDestination(after))
               : describeDestination(after);
}

Text explain(const State& state, const engine::SearchResult& found) {
    const Cell square = engine::cellOf(found.line.front());
    const int moves = engine::movesToEnd(found.score);
    if (moves > 1)
        return winsByForce(moves);
    if (moves < 1 && legalMoves(state).size() == 1)
        return phrase("UltimateCoach", "It is the only move.");
    if (moves < 0)
        return found.hasExactLength
                   ? lastsLongest()
                   : phrase("UltimateCoach", "The game is lost against best play.");
    if (moves == 0 && found.isExact)
        return phrase("MorpionCoach", "It keeps the draw; no move wins by force.");
    if (moves == 0 && !gridsOnOffer(*play(state, square)).empty())
        return phrase("UltimateCoach", "%1 The other moves would cost more.")
            .with(describeMove(state, square));
    return describeMove(state, square);
}

BoardMarks marksOf(const State& state, std::span<const engine::Move> line, std::size_t most) {
    BoardMarks marks;
    Colour colour = state.toMove();
    for (int number = 0; const engine::Move move : line.first(std::min(most, line.size())))
        marks.push_back(
            moveOfLineOn(engine::cellOf(move), std::exchange(colour, opponent(colour)), ++number));
    return marks;
}

double chanceOf(int score) {
    if (engine::isDecisive(score))
        return score > 0 ? 1 : 0;
    return std::clamp(1 / (1 + std::exp(-1.0 * score / engine::scoreScale)), 0.01, 0.99);
}

// The rounds grow longer, and all of them come to a few minutes.
void analyse(const State& state, const AnalysisRequest& request) {
    constexpr std::int64_t mostNodes = 200'000'000;
    engine::Engine searcher = coachEngine();
    engine::SearchLimits limits{.nodes = 1000, .stop = request.stop};
    if (request.time)
        limits.deadline = lines::engine::Clock::now() + *request.time;
    const PositionKey key = positionKeyOf(state);
    for (bool isFirst = true; limits.nodes < mostNodes; limits.nodes *= 2) {
        std::vector<engine::SearchResult> found;
        std::set<Cell> ideas;
        for (const auto& line : searcher.bestLines(
                 engine::Board(state), request.lines * std::popcount(key.symmetries), limits))
            if (std::ssize(found) < request.lines &&
                ideas.insert(key.classOf(engine::cellOf(line.line.front()))).second)
                found.push_back(line);
        const bool isCutShort =
            request.stop.stop_requested() || lines::engine::Clock::now() >= limits.deadline;
        if (std::exchange(isFirst, false) || !isCutShort) {
            AnalysisLines lines(found.size());
            std::ranges::transform(found, lines.begin(),
                                   std::bind_front(analysisLineOf, std::cref(state)));
            request.report(lines);
        }
        if (isCutShort || std::ranges::all_of(found, isSettled))
            return;
    }
}

Hint Ultimate::hint(const State& state, const std::stop_token& stop) {
    const engine::SearchResult found =
        coachEngine().search(engine::Board(state), {.nodes = 600'000, .stop = stop});
    const Cell square = engine::cellOf(found.line.front());
    return {formatMove(square), explain(state, found), {adviceOn(square, state.toMove())}};
}

BoardMarks Ultimate::overlay(const State& state, const std::stop_token& stop) {
    const auto moves = static_cast<int>(legalMoves(state).size());
    BoardMarks marks;
    for (const engine::SearchResult& found : coachEngine().bestLines(
             engine::Board(state), moves, {.nodes = 600'000 / moves, .stop = stop})) {
        const auto percent = static_cast<int>(std::lround(100 * chanceOf(found.score)));
        marks.push_back({BoardMark::Shape::Number, engine::cellOf(found.line.front()),
                         phrase("UltimateCoach", "%1% chance of winning").with(percent), percent});
    }
    return marks;
}

} // namespace quadrille::ultimate
