#include "core/morpion/ultimate/puzzles.h"

#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/morpion/ultimate/coach.h"
#include "core/morpion/ultimate/game.h"

namespace quadrille::embedded {
std::string_view ultimatePuzzles();
}

namespace quadrille::ultimate {
namespace {

constexpr int longestWin = 5;
constexpr int longestThreat = 3;
constexpr const char* defence = "defence";

std::span<const Choice> themes() {
    static const std::array all{
        Choice{"one", phrase("Puzzles", "Win in one"),
               phrase("Puzzles", "It is easy to overlook a win that is already there.")},
        Choice{"grid", phrase("Ultimate", "The right grid"),
               phrase("Ultimate",
                      "A grid is worth most when it also sends your opponent to the right place.")},
        Choice{"trap", phrase("Ultimate", "No way out"),
               phrase("Ultimate", "You sent your opponent where every square loses.")},
        Choice{"gift", phrase("Ultimate", "A gift"),
               phrase("Ultimate", "You offered a grid, and won the game.")},
        Choice{defence, phrase("Puzzles", "Defence"),
               phrase("Ultimate", "Every other square would have lost.")}};
    return all;
}

/// Every move is tried, until each side has made that many. Nothing after a stop.
std::optional<engine::SearchResult> lookAhead(const State& state, int moves,
                                              const std::stop_token& stop = {}) {
    return engine::Engine().searchAll(engine::Board(state), 2 * moves, {.stop = stop});
}

/// The winner's moves after that one: above 0 if its player wins, and then with it included.
int endAfter(const State& state, Cell square, int moves) {
    const State after = *play(state, square);
    if (const auto victor = winner(after.outcome))
        return victor == state.toMove() ? 1 : -1;
    if (after.outcome == ColourOutcome::Draw)
        return 0;
    const int end = engine::movesToEnd(lookAhead(after, moves)->score);
    return end < 0 ? 1 - end : -end;
}

std::string themeOfWin(const State& state, Cell square, int moves) {
    if (moves == 1)
        return "one";
    if (!gridsOnOffer(*play(state, square)).empty())
        return "gift";
    return winsItsGrid(state, square, state.toMove()) ? "grid" : "trap";
}

class Problem {
public:
    Problem(const Puzzle& puzzle, std::size_t firstPly)
        : winsIn_(puzzle.winsIn), isDefence_(puzzle.theme == defence), firstPly_(firstPly) {
        const Choice& theme = **findChoice(themes(), puzzle.theme);
        praise_ = phrase("Puzzles", "%1: %2").with(theme.name).with(theme.description);
    }

    Response respond(const GameTree& game, const std::stop_token& stop) const {
        const State after = stateOf(game);
        if (after.outcome == winFor(opponent(after.toMove())) ||
            (isDefence_ && after.outcome == ColourOutcome::Draw))
            return {Response::Kind::Over, praise_};
        if (after.outcome != ColourOutcome::Undecided)
            return {Response::Kind::Wrong,
                    phrase("Exercises", "That ends the game, and not in your favour.")};
        const int left = movesLeft(game);
        const auto found = lookAhead(after, isDefence_ ? winsIn_ : std::max(left, 1), stop);
        if (!found)
            return {Response::Kind::Wrong};
        const std::string answer = formatMove(engine::cellOf(found->line.front()));
        const int end = engine::movesToEnd(found->score);
        if (end > 0)
            return {.kind = Response::Kind::Wrong,
                    .words = phrase("Exercises", "The opponent answers %1, and wins in %2.")
                                 .with(answer)
                                 .with(countOfMoves(end)),
                    .marks = marksOf(after, found->line)};
        if (isDefence_)
            return {Response::Kind::Over, praise_};
        // The opponent's best may be to close the last grid, and lose on the count.
        if (end < 0 &&
            play(after, engine::cellOf(found->line.front()))->outcome != ColourOutcome::Undecided)
            return {.kind = Response::Kind::Over, .words = praise_, .reply = answer};
        if (end == 0 || -end > left)
            return {.kind = Response::Kind::Wrong,
                    .words =
                        phrase("Ultimate", "The opponent answers %1, and you cannot win in time.")
                            .with(answer),
                    .marks = marksOf(after, found->line, 1)};
        return {Response::Kind::GoesOn,
                phrase("Exercises", "The opponent replies %1. Now win in %2.")
                    .with(answer)
                    .with(countOfMoves(-end)),
                phrase("Exercises", "Right"), answer};
    }

    std::optional<Hint> hint(const GameTree& game, const std::stop_token& stop) const {
        const State state = stateOf(game);
        const auto found = lookAhead(state, movesLeft(game) + (isDefence_ ? 1 : 0), stop);
        if (!found)
            return std::nullopt;
        const Cell square = engine::cellOf(found->line.front());
        return Hint{
            formatMove(square), describeMove(state, square), {adviceOn(square, state.toMove())}};
    }

private:
    int movesLeft(const GameTree& game) const {
        return winsIn_ - static_cast<int>(game.ply() - firstPly_ + 1) / 2;
    }

    int winsIn_;
    bool isDefence_;
    std::size_t firstPly_;
    Text praise_;
};

std::optional<Exercise> exerciseOf(const Puzzle& puzzle) {
    GameTree tree = *GameTree::start(kind());
    if (!findChoice(themes(), puzzle.theme) ||
        !std::ranges::all_of(words(puzzle.position), [&](std::string_view move) {
            return static_cast<bool>(tree.play(move));
        }))
        return std::nullopt;
    const Problem problem(puzzle, tree.ply());
    const bool isDefence = puzzle.theme == defence;
    return Exercise{
        isDefence ? phrase("Puzzles", "Find the defence") : phrase("Puzzles", "Find the win"),
        isDefence
            ? phrase("Ultimate", "Every move but one loses. Mind where you send your opponent.")
            : phrase("Puzzles", "Win in %1.").with(countOfMoves(puzzle.winsIn)),
        std::move(tree), std::bind_front(&Problem::respond, problem),
        std::bind_front(&Problem::hint, problem)};
}

} // namespace

const PuzzleBook& puzzles() {
    static const PuzzleBook book{parsePuzzles(embedded::ultimatePuzzles()), themes(), exerciseOf};
    return book;
}

std::optional<Puzzle> puzzleAt(const State& state) {
    constexpr std::size_t fewestChoices = 4;
    const std::vector<Cell> moves = legalMoves(state);
    if (moves.size() < fewestChoices)
        return std::nullopt;
    std::vector<std::string> played(state.moves.size());
    std::ranges::transform(state.moves, played.begin(), formatMove);
    const auto searchFor = [&](std::int64_t nodes) {
        return engine::Engine().search(engine::Board(state), {.nodes = nodes});
    };
    const engine::SearchResult found = searchFor(6000);
    const int end = engine::movesToEnd(found.score);
    if (end < 0 || end > longestWin)
        return std::nullopt;
    const Cell best = engine::cellOf(found.line.front());
    const int quickest = end > 0 ? lookAhead(state, end)->score : 0;
    // The player should have the last word.
    if (end > 0 && engine::pliesToEnd(quickest) % 2 == 0)
        return std::nullopt;
    const int length = end > 0 ? engine::movesToEnd(quickest) : longestThreat;
    int threat = 0;
    for (const Cell other : moves) {
        const int result = other == best ? 0 : endAfter(state, other, length);
        if (other != best && (end > 0 ? result > 0 && result <= std::max(length, 2) : result >= 0))
            return std::nullopt;
        threat = std::max(threat, -result);
    }
    // A defence must leave a real game.
    if (end == 0 && searchFor(200'000).score < -engine::scoreScale / 2)
        return std::nullopt;
    if (end == 0)
        return Puzzle{0, defence, threat, join(played, " ")};
    // The selective search may have chosen a slower win than the quickest.
    if (endAfter(state, best, length) != length)
        return std::nullopt;
    return Puzzle{0, themeOfWin(state, best, length), length, join(played, " ")};
}

} // namespace quadrille::ultimate
