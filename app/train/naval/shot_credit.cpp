#include "app/train/naval/shot_credit.h"

#include <cmath>

namespace quadrille::train {
namespace {

using namespace naval;

/// The odds are estimates, so a shot that was cleared of all its own luck would learn their errors.
constexpr double ownLuckRemoved = 0.7;
constexpr int samplesNeeded = 5;

} // namespace

double ShotCredit::Entry::badLuck() const {
    const auto shotsAfter = [&](std::size_t found) {
        const Average& after = averages->after.at(found);
        return after.count > 0 ? after.value : averages->always.value;
    };
    double expected = 0;
    for (std::size_t found = 0; found < chances.size(); ++found)
        expected += chances.at(found) * shotsAfter(found);
    return shotsAfter(shotResult) - expected;
}

void ShotCredit::addShot(const Evidence& evidence, const Odds& odds, const Chart& chart,
                         const Fleet& fleet, Cell target) {
    Entry& entry = game_.emplace_back();
    entry.chances[water] = 1 - odds.byCell[target];
    entry.chances[woundedShip] = odds.byCell[target];
    double room = 0;
    for (int length = 1; length <= longestShip; ++length) {
        room += static_cast<double>(evidence.unhit[length].size());
        for (const int placement : evidence.unhit[length])
            if (evidence.placements[placement].cellSet[evidence.placements.numberOf(target)])
                entry.chances[length] += odds.byPlacement[placement];
        entry.chances[woundedShip] -= entry.chances[length];
    }

    ByLength<int> unhit{};
    for (const Ship& ship : fleet) {
        int cellsLeft = 0;
        for (int i = 0; i < ship.length; ++i)
            cellsLeft += chart.marks()[ship.at(i)] == Mark::Unknown ? 1 : 0;
        entry.shipCellsLeft += cellsLeft;
        unhit[ship.length] += cellsLeft == ship.length ? 1 : 0;
        if (ship.covers(target))
            entry.shotResult = cellsLeft == ship.length ? ship.length : woundedShip;
    }

    const std::size_t hits = evidence.hits.size();
    entry.averages =
        &averages_[{evidence.afloat, std::min<std::size_t>(hits, 4), std::lround(std::sqrt(room))}];
    entry.usualMisses = &usualMisses_[{unhit, std::min<std::size_t>(hits, 2),
                                       std::ssize(evidence.unhit[chart.afloat().back()]) / 4}];
}

std::vector<std::optional<double>> ShotCredit::endGame() {
    std::vector<std::optional<double>> savings(game_.size());
    std::vector<double> shotsLeft(game_.size());
    std::vector<double> missesLeft(game_.size());
    double fairShots = 0;
    for (std::size_t i = game_.size(); i-- > 0;) {
        const Entry& entry = game_[i];
        const double badLuck = entry.badLuck();
        shotsLeft[i] = ++fairShots;
        missesLeft[i] = fairShots - ownLuckRemoved * badLuck - entry.shipCellsLeft;
        fairShots -= badLuck;
        if (entry.usualMisses->count >= samplesNeeded)
            savings[i] = entry.usualMisses->value - missesLeft[i];
    }
    for (std::size_t i = 0; i < game_.size(); ++i) {
        game_[i].averages->always.add(shotsLeft[i]);
        game_[i].averages->after.at(game_[i].shotResult).add(shotsLeft[i]);
        game_[i].usualMisses->add(missesLeft[i]);
    }
    game_.clear();
    return savings;
}

} // namespace quadrille::train
