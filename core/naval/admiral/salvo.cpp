#include "core/naval/admiral/salvo.h"

namespace quadrille::naval {
namespace {

// What a hit is worth, by the ship that it strikes. One on a wounded ship is worth 1.

/// Divided by its length, since a short ship is harder to find.
constexpr double worthOfFinding = 4.5;
constexpr double worthOfFindingTwice = 0.5;
/// Near-equal cells take turns, which keeps its fire from being foreseen.
constexpr double variety = 0.04;

double worthOfAHit(const Ship& ship, const Chart& chart, const Grid<int>& isChosen) {
    int hits = 0;
    int chosen = 0;
    for (int i = 0; i < ship.length; ++i) {
        hits += chart.marks()[ship.at(i)] == Mark::Hit ? 1 : 0;
        chosen += isChosen[ship.at(i)];
    }
    if (hits > 0)
        return 1;
    return chosen > 0 ? worthOfFindingTwice : worthOfFinding / ship.length;
}

} // namespace

Salvo chooseSalvo(const Placements& placements, const Chart& chart, const Odds& odds, int shots,
                  Random& random) {
    std::vector<Cell> fresh = chart.marks().cellsHolding(Mark::Unknown);
    Grid<int> isChosen(chart.marks().size());
    Salvo salvo;
    while (std::ssize(salvo) < shots) {
        Grid<double> worth(chart.marks().size());
        for (int index = 0; index < std::ssize(odds.byPlacement); ++index) {
            if (odds.byPlacement[index] <= 0)
                continue;
            const Ship& ship = placements[index].ship;
            const double share = odds.byPlacement[index] * worthOfAHit(ship, chart, isChosen);
            for (int i = 0; i < ship.length; ++i)
                worth[ship.at(i)] += share;
        }
        for (const Cell cell : fresh)
            worth[cell] *= 1 + variety * random.fraction();
        const auto best =
            std::ranges::max_element(fresh, {}, [&](Cell cell) { return worth[cell]; });
        isChosen[salvo.emplace_back(*best)] = 1;
        fresh.erase(best);
    }
    return salvo;
}

} // namespace quadrille::naval
