#include "core/morpion/ultimate/game.h"

#include "core/base/random.h"
#include "core/morpion/ultimate/coach.h"
#include "core/morpion/ultimate/protocol.h"

namespace quadrille::embedded {
std::string_view ultimateRatings();
}

namespace quadrille::ultimate {

// Libraries store it, so it must not change.
PositionKey positionKeyOf(const State& state) {
    const auto hashOf = [](Cell square, int sign) {
        return Random((9 * square.row + square.column) * 3 + sign).next();
    };
    std::array<std::uint64_t, Symmetry::count> hashes{};
    for (unsigned index = 0; index < Symmetry::count; ++index) {
        const Symmetry symmetry{index};
        for (const Cell square : state.moves)
            hashes.at(index) ^=
                hashOf(symmetry.apply(wholeBoard, square), static_cast<int>(*state.marks[square]));
        if (const auto grid = forcedGrid(state))
            hashes.at(index) ^= hashOf(symmetry.apply(threeByThree, *grid), 2);
    }
    return PositionKey::lowestOf(hashes, wholeBoard);
}

namespace {

bool gaveLittleAway(const State& state, Seat seat) {
    return state.gridsWonBy(static_cast<Colour>(opponent(seat))) <= 1;
}

} // namespace

GameInfo Ultimate::info() {
    const Text name = phrase("Ultimate", "Ultimate tic-tac-toe");
    return {.id = "ultimate",
            .name = name,
            .options = {rulesOption({{"ultimate", name,
                                      phrase("Ultimate", "Nine grids in one. Your square chooses "
                                                         "your opponent's grid.")}})},
            .ladders = {{.name = name,
                         .levels = {},
                         .ratings = parseRatings(embedded::ultimateRatings()),
                         .handsomeWin = phrase("Ultimate", "Gold: lose one grid at most.")}},
            .defaultLevel = "beginner",
            .timedLevel = "master"};
}

Capabilities<State, State> Ultimate::capabilities() {
    return {.isHandsome = gaveLittleAway,
            .analysis = {{analyse, positionKeyOf}},
            .engines = {{createClient,
                         phrase("Ultimate", "An engine for ultimate tic-tac-toe must speak the "
                                            "Gomocup protocol, on a board of 9 × 9.")}}};
}

const GameKind& kind() {
    static const GameKind ultimate = makeKind<Ultimate>();
    return ultimate;
}

} // namespace quadrille::ultimate
