#include "core/pente/magazine.h"

#include "core/arena/series.h"
#include "core/base/best.h"
#include "core/lines/engine/openings.h"
#include "core/pente/game.h"

namespace quadrille::pente {
namespace {

constexpr int reach = runLength - 1;
// In the standard table a capture ranks below stopping a five and above everything else.
constexpr std::int64_t valuePerCapturedStone = 15'000;
constexpr std::int64_t valueOfWinningCapture = 10'000'000;

class Valuation {
public:
    Valuation(Size board, Colour own, const PatternTable& table)
        : own_(own), table_(table), values_(blankValues(board)) {}

    const PointValues& values() const { return values_; }

    void noteLastMove(const State& state) {
        if (state.justCaptured.empty() && state.justPoofed.empty()) {
            noteStone(state.stones, state.moves.back());
            return;
        }
        noteAllStones(state);
    }

    void noteAllStones(const State& state) {
        values_ = blankValues(state.rules.board);
        for (const Cell point : state.rules.board.cells())
            if (state.stones[point])
                noteStone(state.stones, point);
    }

private:
    static PointValues blankValues(Size board) {
        PointValues values(board, 500);
        values[board.centre()] = 501;
        return values;
    }

    void noteStone(const Grid<Stone>& stones, Cell stone) {
        for (const Cell axis : axes) {
            bool matched = false;
            for (int back = 0; back <= reach; ++back)
                if (markRun(stones, stone - back * axis, axis))
                    matched = true;
            for (int away = 1; !matched && away <= reach; ++away)
                for (const Cell point : {stone + away * axis, stone - away * axis})
                    if (stones.holds(point, std::nullopt))
                        values_[point] += reach + 1 - away;
        }
    }

    bool markRun(const Grid<Stone>& stones, Cell first, Cell axis) {
        const Cell last = first + reach * axis;
        return stones.size().contains(first) && stones.size().contains(last) &&
               (markOneWay(stones, first, axis) || markOneWay(stones, last, -axis));
    }

    bool markOneWay(const Grid<Stone>& stones, Cell first, Cell step) {
        const auto pointAt = [&](std::size_t i) { return first + static_cast<int>(i) * step; };
        Run run{};
        for (std::size_t i = 0; i < runLength; ++i)
            if (const Stone stone = stones[pointAt(i)])
                run[i] = stone == own_ ? Content::Own : Content::Other;
        const auto pattern = std::ranges::find(table_, run, &Pattern::run);
        if (pattern == table_.end())
            return false;
        for (std::size_t i = 0; i < runLength; ++i)
            if (run[i] == Content::Empty)
                values_[pointAt(i)] += pattern->marks[i];
        return true;
    }

    Colour own_;
    const PatternTable& table_;
    PointValues values_;
};

} // namespace

PointValues magazineValues(const State& state, Colour own, const PatternTable& table) {
    Valuation valuation(state.rules.board, own, table);
    if (state.isSetUp) {
        valuation.noteAllStones(state);
    } else {
        State replayed{state.rules};
        for (const Cell move : state.moves) {
            replayed = *play(replayed, move);
            valuation.noteLastMove(replayed);
        }
    }
    PointValues values = valuation.values();
    for (const Cell point : state.stones.cellsHolding(std::nullopt)) {
        const auto taken = std::ssize(capturesBy(state, point, own));
        const bool wins = state.captured[own] + taken >= state.rules.capturedStonesToWin;
        values[point] += wins ? valueOfWinningCapture : taken * valuePerCapturedStone;
        // The table knows nothing of rules under which a five may not win, or a move may lose.
        if (!state.rules.isPlain() && (winsAtOnce(state, point, own) || losesAtOnce(state, point)))
            values[point] += (winsAtOnce(state, point, own) ? 10 : -10) * valueOfWinningCapture;
    }
    return values;
}

Cell playWithTable(const State& state, const PatternTable& table, std::uint64_t seed) {
    const PointValues values = magazineValues(state, state.toMove, table);
    return Random(seed).pick(allBest(legalMoves(state), [&](Cell point) { return values[point]; }));
}

Cell playMagazine(const State& state, const MoveRequest& request) {
    return playWithTable(state, standardPatternTable(), request.seed);
}

Score challengeStandardTable(const PatternTable& table, int games, const std::stop_token& stop,
                             const std::function<void(const Score&)>& report) {
    const auto contender = [&](const PatternTable& its) {
        // An empty move ends the series at once.
        return Contender{[&](const Position& position, const MoveRequest& request) {
            const auto state = position.viewOfMover<State>();
            return stop.stop_requested()
                       ? std::string()
                       : formatMove(state.rules, playWithTable(state, its, request.seed));
        }};
    };
    const auto opening = [](Random& random) {
        return engine::withBalancedOpening(*GameTree::start(kind()), random);
    };
    const auto score =
        playSeries({contender(table), contender(standardPatternTable()), opening, games},
                   [&](const Score& soFar) {
                       report(soFar);
                       return true;
                   });
    return score ? *score : Score{};
}

} // namespace quadrille::pente
