#include "core/base/best.h"
#include "core/base/per_copy.h"
#include "core/lines/engine/time_management.h"
#include "core/lines/levels/standard_levels.h"
#include "core/morpion/ultimate/engine/search.h"
#include "core/morpion/ultimate/game.h"

#include <cmath>

namespace quadrille::ultimate {
namespace {

/// What a beginner does: it looks at one grid, not always well, and forgets where the square leads.
Cell playByInstinct(const State& state, Random& random) {
    const bool seesOwnLines = random.chance(0.75);
    const bool seesOtherLines = random.chance(0.4);
    return random.pick(allBest(legalMoves(state), [&](Cell square) {
        return std::pair(seesOwnLines && winsItsGrid(state, square, state.toMove()),
                         seesOtherLines && winsItsGrid(state, square, opponent(state.toMove())));
    }));
}

/// The best once each score that is no proof has been misjudged by about `noise`.
Cell pickRoughly(const std::vector<engine::SearchResult>& lines, double noise, Random& random) {
    const auto misjudge = [&](const engine::SearchResult& line) {
        const double gumbel = -std::log(-std::log(std::max(random.fraction(), 1e-9)));
        return line.score + (engine::isDecisive(line.score) ? 0 : noise * gumbel);
    };
    return engine::cellOf(allBest(lines, misjudge).front().line.front());
}

struct Humanlike {
    /// How often it plays by instinct.
    double haste;
    /// For each move that it weighs.
    std::int64_t nodes;
    double noise;

    Cell operator()(const State& state, const MoveRequest& request) const {
        // Little noise seldom reaches past the second best.
        const int weighedMoves = noise < 10 ? 2 : 4;
        Random random(request.seed);
        if (random.chance(haste))
            return playByInstinct(state, random);
        engine::SearchLimits limits{.nodes = nodes, .stop = request.stop};
        if (request.budget.time || request.budget.clock)
            limits.deadline =
                lines::engine::Clock::now() + lines::engine::planTime(request.budget).limit;
        return pickRoughly(engine::Engine(16 * static_cast<std::size_t>(nodes + 1000))
                               .bestLines(engine::Board(state), weighedMoves, limits),
                           noise, random);
    }
};

class Master {
public:
    Cell operator()(const State& state, const MoveRequest& request) const {
        const auto [limit, target] = lines::engine::planTime(request.budget);
        const engine::SearchLimits limits{
            .deadline = lines::engine::Clock::now() + target.value_or(limit), .stop = request.stop};
        const engine::Board board(state);
        // So that one line cannot be replayed against it.
        if (constexpr std::size_t variedMoves = 4; state.moves.size() < variedMoves) {
            Random random(request.seed);
            engine::SearchLimits quick = limits;
            quick.nodes = 100'000;
            return pickRoughly(engine::Engine().bestLines(board, 5, quick), 6, random);
        }
        constexpr std::size_t largestTable = std::size_t{16} << 20U;
        engine::Engine& searcher =
            engine_.get(std::clamp(request.budget.memory / 4, largestTable / 64, largestTable));
        return engine::cellOf(searcher.search(board, limits).line.front());
    }

private:
    PerCopy<engine::Engine> engine_;
};

} // namespace

// The opponents are those of five in a row. docs/strength.md says what their steps must be.
std::vector<Level<State, Cell>> Ultimate::levels() {
    const std::array<Strategy<State, Cell>, 12> strategies{
        Humanlike{1, 1, 0},      Humanlike{0.41, 1, 150},  Humanlike{0.18, 10, 108},
        Humanlike{0.06, 38, 74}, Humanlike{0.012, 95, 49}, Humanlike{0, 230, 33},
        Humanlike{0, 550, 23},   Humanlike{0, 1330, 15},   Humanlike{0, 3400, 10},
        Humanlike{0, 10'500, 6}, Humanlike{0, 60'000, 3},  Master()};
    const std::map<std::string, Text> ownDescriptions{
        {"novice", phrase("Ultimate", "Likes to take a grid, and never looks where it sends you.")},
        {"beginner", phrase("Ultimate", "Often forgets where a square sends you.")},
        {"pupil", phrase("Ultimate", "Thinks of the large grid, but not at every move.")},
        {"apprentice",
         phrase("Ultimate", "Careful on the whole, but cannot always resist a grid.")}};
    std::vector<Level<State, Cell>> all;
    for (auto [choice, ofLines] : lines::standardLevels()) {
        if (ownDescriptions.contains(choice.id))
            choice.description = ownDescriptions.at(choice.id);
        all.push_back({choice, strategies.at(all.size())});
    }
    return all;
}

} // namespace quadrille::ultimate
