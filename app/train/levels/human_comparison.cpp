#include "app/train/levels/human_comparison.h"

#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/lines/engine/board.h"
#include "core/lines/move_list.h"
#include "core/pente/game.h"

#include <iomanip>
#include <iostream>

namespace quadrille::train {
namespace {

using namespace lines;

/// A position, and what the person played there.
struct Decision {
    State state;
    Cell move;
};

struct Decisions {
    std::vector<Decision> all;
    /// Each is just after a game's first open three.
    std::vector<Decision> atThrees;
};

bool hasOpenThree(const State& state, Colour colour) {
    return (engine::Board(state).shapesAnywhere(colour) & engine::OpenFour) != 0;
}

/// The moves are the line's first field. The opening, which people know by heart, is left out.
Status addGame(std::string_view line, Decisions& decisions) {
    constexpr std::size_t openingMoves = 4;
    // Not all of them keep to the tournament rule.
    State state{Rules{.opening = Opening::Centre}};
    bool hasSeenThree = false;
    for (const std::string_view word : words(splitOnce(line, '\t').first)) {
        auto next = playAll(state, word);
        if (!next)
            return next.error();
        if (state.moves.size() >= openingMoves)
            decisions.all.push_back({state, next->moves.back()});
        if (hasOpenThree(state, opponent(state.toMove)) && !std::exchange(hasSeenThree, true) &&
            mustAnswerThree(state))
            decisions.atThrees.push_back({state, next->moves.back()});
        state = std::move(*next);
    }
    return success;
}

template <class Test>
double percentOf(const std::vector<Decision>& decisions, Test test) {
    return 100.0 * static_cast<double>(std::ranges::count_if(decisions, test)) /
           static_cast<double>(std::max<std::size_t>(decisions.size(), 1));
}

} // namespace

bool mustAnswerThree(const State& state) {
    return hasOpenThree(state, opponent(state.toMove)) &&
           (engine::Board(state).shapesAnywhere(state.toMove) & (engine::Four | engine::Five)) == 0;
}

bool ignoresThree(const State& state, Cell reply) {
    const State after = *play(state, reply);
    return after.justCaptured.empty() && hasOpenThree(after, after.toMove);
}

Status compareWithPeople(const Operands& operands) {
    Decisions decisions;
    int number = 1;
    for (std::string line; std::getline(std::cin, line); ++number)
        if (const Status added = addGame(line, decisions); !added)
            return Text::verbatim("Line " + std::to_string(number) + ": " +
                                  added.error().english());
    Random random(operands.numbers[2]);
    for (std::vector<Decision>* sample : {&decisions.all, &decisions.atThrees}) {
        random.shuffle(*sample);
        sample->resize(std::min<std::size_t>(sample->size(), operands.numbers[0]));
    }

    std::cout << std::fixed << std::setprecision(1) << "player\tignores a three, % of "
              << decisions.atThrees.size() << "\tplays the person's move, % of "
              << decisions.all.size() << "\npeople\t"
              << percentOf(decisions.atThrees,
                           [](const Decision& made) { return ignoresThree(made.state, made.move); })
              << '\n';
    const Budget budget{.time = std::chrono::milliseconds(operands.numbers[1])};
    for (const Level<State, Cell>& level : pente::stoneLevels()) {
        const auto moveAt = [&](const Decision& made) {
            return level.strategy(made.state, {random.next(), budget});
        };
        const double ignored = percentOf(decisions.atThrees, [&](const Decision& made) {
            return ignoresThree(made.state, moveAt(made));
        });
        const double matched = percentOf(
            decisions.all, [&](const Decision& made) { return moveAt(made) == made.move; });
        std::cout << level.choice.id << '\t' << ignored << '\t' << matched << '\n' << std::flush;
    }
    return success;
}

} // namespace quadrille::train
