#include "core/naval/odds/berths.h"

#include <tuple>

namespace quadrille::naval {
namespace {

auto orderOf(const Ship& ship) {
    return std::tuple(ship.length, ship.first, ship.axis());
}

} // namespace

Berths::Berths(Rules rules)
    : rules_(std::move(rules)), mayCross_(rules_.shipsMayTouch && rules_.shipsMayLieDiagonally) {
    for (int length = 1; length <= longestShip; ++length)
        if (std::ranges::count(rules_.fleet, length) > 0)
            for (const Ship& ship : berthsFor(rules_, length))
                all_.push_back(describe(ship));
}

Berth Berths::describe(const Ship& ship) const {
    Berth berth{ship, {}, {}, {}, {}, {}};
    std::vector<Cell> claimed;
    const auto claim = [&](Cell cell) {
        if (rules_.sea.contains(cell) && !berth.claimedSet[numberOf(cell)]) {
            claimed.push_back(cell);
            berth.claimed.push_back(numberOf(cell));
            berth.claimedSet.set(numberOf(cell));
        }
    };
    for (const Cell cell : ship.cells()) {
        berth.cells.push_back(numberOf(cell));
        berth.cellSet.set(numberOf(cell));
        claim(cell);
        for (const Cell step : std::span(directions).first(rules_.shipsMayTouch ? 0 : 8))
            claim(cell + step);
    }
    for (const Cell cell : claimed)
        for (int axis = 0; axis < std::ssize(rules_.headings()); ++axis)
            if (const Cell next = cell + axes.at(axis);
                rules_.sea.contains(next) && berth.claimedSet[numberOf(next)])
                berth.claimedLinks.push_back(4 * numberOf(cell) + axis);
    return berth;
}

std::optional<int> Berths::indexOf(const Ship& ship) const {
    const auto found = std::ranges::lower_bound(
        all_, orderOf(ship), {}, [](const Berth& berth) { return orderOf(berth.ship); });
    if (found == all_.end() || found->ship != ship)
        return std::nullopt;
    return static_cast<int>(found - all_.begin());
}

Evidence::Evidence(const Berths& allBerths, const Chart& chart, const BerthWeights& berthWeights)
    : berths(allBerths), weights(berthWeights) {
    for (const int length : chart.afloat())
        ++afloat[length];
    CellSet empty;
    CellSet hit;
    for (const Cell cell : chart.marks().cellsHolding(Mark::Miss))
        empty.set(berths.numberOf(cell));
    for (const Ship& wreck : chart.wrecks())
        empty |= berths[*berths.indexOf(wreck)].claimedSet;
    for (const Cell cell : chart.marks().cellsHolding(Mark::Hit)) {
        hit.set(berths.numberOf(cell));
        hits.push_back(berths.numberOf(cell));
    }
    overHit.resize(hits.size());

    for (int index = 0; index < std::ssize(berths.all()); ++index) {
        const Berth& berth = berths[index];
        if (afloat[berth.ship.length] == 0 || (berth.cellSet & empty).any())
            continue;
        if (hits.empty() || (berth.claimedSet & hit).none()) {
            unhit[berth.ship.length].push_back(index);
        } else if ((berth.claimedSet & hit & ~berth.cellSet).none() &&
                   (berth.cellSet & ~hit).any()) {
            for (std::size_t i = 0; i < hits.size(); ++i)
                if (berth.cellSet[hits[i]])
                    overHit[i].push_back(index);
        }
    }
}

} // namespace quadrille::naval
