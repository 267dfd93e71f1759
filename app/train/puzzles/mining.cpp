#include "app/train/puzzles/mining.h"

#include "app/train/games.h"
#include "app/train/puzzles/grading.h"
#include "core/base/random.h"
#include "core/lines/coach/threats.h"
#include "core/lines/engine/search.h"
#include "core/lines/levels/humanlike.h"
#include "core/lines/records/stones.h"
#include "core/lines/training/position_text.h"
#include "core/lines/training/problem.h"

#include <iostream>

namespace quadrille::train {
namespace {

using namespace lines;

constexpr int longestWin = 6;
constexpr std::int64_t nodesToFind = 40'000;
constexpr std::int64_t nodesToShorten = 300'000;
constexpr std::int64_t nodesToScreen = 4000;
constexpr std::size_t fewestMoves = 10;
constexpr std::size_t mostDefences = 2;
/// A defence must leave a game worth playing.
constexpr int lowestScoreOfADefence = -2 * engine::scoreScale;

GameTree selfPlay(GameTree tree, Random& random) {
    const Humanlike player{.strength = 0.3 + 0.5 * random.fraction()};

    while (!tree.isOver())
        std::ignore = tree.play(tree.position().formatCell(player(boardOf(tree), {random.next()})));

    return tree;
}

State afterAPass(State state) {
    state.toMove = opponent(state.toMove);
    state.isSetUp = true;
    return state;
}

/// A first move that is forced, or that only adds to the end of a row, is no puzzle. Nor is a win
/// that would survive a wasted move.
bool isWorthSetting(const State& state, const engine::ForcedWin& win) {
    if (win.moves > 1 && canWinAtOnce(state, opponent(state.toMove)))
        return false;
    const State after = *play(state, win.first);
    return std::ranges::none_of(after.winningLines,
                                [&](const Line& line) {
                                    return line.first == win.first || line.last == win.first;
                                }) &&
           !engine::seemsLost(engine::search(afterAPass(state), {{.nodes = nodesToFind}}).score());
}

std::optional<int> lengthOfWin(const State& state, int wanted) {
    if (!engine::seemsWon(engine::search(state, {{.nodes = nodesToScreen}}).score()))
        return std::nullopt;
    const auto win = engine::solve(state, {.nodes = nodesToFind});
    if (!win || win->moves != wanted || !isWorthSetting(state, *win) ||
        engine::solve(state, {.nodes = nodesToShorten}).value_or(*win).moves != win->moves)
        return std::nullopt;
    return win->moves;
}

/// Of the win that the opponent threatens, if one or two moves stop it and all others are proved to
/// lose.
std::optional<int> lengthOfThreat(const State& state, int shortest) {
    if (canWinAtOnce(state, opponent(state.toMove)))
        return std::nullopt;
    const auto threat = engine::solve(afterAPass(state), {.nodes = nodesToScreen});
    if (!threat || threat->moves < shortest)
        return std::nullopt;
    const auto screened =
        engine::search(state, {.limits = {.nodes = 3 * nodesToScreen}, .lines = mostDefences + 1});
    if (engine::seemsDecided(screened.score()) || !engine::seemsLost(screened.lines.back().score))
        return std::nullopt;
    std::size_t defences = 0;
    for (const Cell move : legalMoves(state)) {
        const State after = *play(state, move);

        if (!refute(after) &&
            (++defences > mostDefences || canWinAtOnce(after, state.toMove) ||
             -engine::search(after, {{.nodes = nodesToShorten}}).score() < lowestScoreOfADefence))
            return std::nullopt;
    }
    return defences > 0 ? std::optional(threat->moves) : std::nullopt;
}

/// The latest position of the game for which `lengthAt` gives a length.
std::optional<Puzzle> findPuzzle(const GameTree& game, const std::string& theme,
                                 const std::function<std::optional<int>(const State&)>& lengthAt) {
    for (std::size_t ply = game.ply() - 1; ply >= fewestMoves; --ply)
        if (const auto length = lengthAt(game.positionAt(game.nodeAt(ply))->viewOfMover<State>()))
            return graded({0, theme, *length, formatPosition(game, game.nodeAt(ply))}, game.kind());
    return std::nullopt;
}

Result<GameTree> startLinesGame(const Operands& operands) {
    auto tree = startGame(operands.names.front());
    if (tree && !takesTheLinesEngine(*tree))
        return Text::verbatim("Puzzles are for Pente and five in a row.");
    return tree;
}

} // namespace

Status minePuzzles(const Operands& operands) {
    const auto empty = startLinesGame(operands);
    if (!empty)
        return empty.error();
    Random random(operands.numbers[1]);
    // Below 0, it is a defence to a threat of that length or more.
    constexpr std::array lengths{2, 3, -3, 4, 1, 3, -2, 5, 2, 4, -3, longestWin};
    for (int count = 0; count < operands.numbers[0];) {
        const int wanted = lengths.at(count % lengths.size());
        const GameTree game = selfPlay(*empty, random);
        const auto puzzle =
            findPuzzle(game, wanted < 0 ? defenceTheme : "threes", [&](const State& state) {
                return wanted < 0 ? lengthOfThreat(state, -wanted) : lengthOfWin(state, wanted);
            });
        if (puzzle) {
            std::cout << puzzle->format() << '\n' << std::flush;
            ++count;
        }
    }
    return success;
}

Status regradePuzzles(const Operands& operands) {
    const auto empty = startLinesGame(operands);
    if (!empty)
        return empty.error();
    for (std::string line; std::getline(std::cin, line);) {
        const std::vector<Puzzle> read = parsePuzzles(line);
        const auto puzzle = read.empty() ? std::nullopt : graded(read.front(), empty->kind());
        if (!puzzle)
            return Text::verbatim("This is no puzzle that can be proved: " + line);
        std::cout << puzzle->format() << '\n' << std::flush;
    }
    return success;
}

} // namespace quadrille::train
