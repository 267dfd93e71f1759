#include "core/naval/odds/placements.h"

#include <tuple>

namespace quadrille::naval {
namespace {

auto orderOf(const Ship& ship) {
    return std::tuple(ship.length, ship.first, ship.axis());
}

} // namespace

Placements::Placements(Rules rules)
    : rules_(std::move(rules)), mayCross_(rules_.shipsMayTouch && rules_.shipsMayLieDiagonally) {
    for (int length = 1; length <= longestShip; ++length)
        if (std::ranges::count(rules_.fleet, length) > 0)
            for (const Ship& ship : placementsFor(rules_, length))
                all_.push_back(describe(ship));
}

Placement Placements::describe(const Ship& ship) const {
    Placement placement{ship, {}, {}, {}, {}, {}};
    std::vector<Cell> claimed;
    const auto claim = [&](Cell cell) {
        if (rules_.sea.contains(cell) && !placement.claimedSet[numberOf(cell)]) {
            claimed.push_back(cell);
            placement.claimed.push_back(numberOf(cell));
            placement.claimedSet.set(numberOf(cell));
        }
    };
    for (const Cell cell : ship.cells()) {
        placement.cells.push_back(numberOf(cell));
        placement.cellSet.set(numberOf(cell));
        claim(cell);
        for (const Cell step : std::span(directions).first(rules_.shipsMayTouch ? 0 : 8))
            claim(cell + step);
    }
    for (const Cell cell : claimed)
        for (int axis = 0; axis < std::ssize(rules_.headings()); ++axis)
            if (const Cell next = cell + axes.at(axis);
                rules_.sea.contains(next) && placement.claimedSet[numberOf(next)])
                placement.claimedLinks.push_back(4 * numberOf(cell) + axis);
    return placement;
}

std::optional<int> Placements::indexOf(const Ship& ship) const {
    const auto found =
        std::ranges::lower_bound(all_, orderOf(ship), {}, [](const Placement& placement) {
            return orderOf(placement.ship);
        });
    if (found == all_.end() || found->ship != ship)
        return std::nullopt;
    return static_cast<int>(found - all_.begin());
}

Evidence::Evidence(const Placements& allPlacements, const Chart& chart,
                   const PlacementWeights& placementWeights)
    : placements(allPlacements), weights(placementWeights) {
    for (const int length : chart.afloat())
        ++afloat[length];
    CellSet empty;
    CellSet hit;
    for (const Cell cell : chart.marks().cellsHolding(Mark::Miss))
        empty.set(placements.numberOf(cell));
    for (const Ship& wreck : chart.wrecks())
        empty |= placements[*placements.indexOf(wreck)].claimedSet;
    for (const Cell cell : chart.marks().cellsHolding(Mark::Hit)) {
        hit.set(placements.numberOf(cell));
        hits.push_back(placements.numberOf(cell));
    }
    overHit.resize(hits.size());

    for (int index = 0; index < std::ssize(placements.all()); ++index) {
        const Placement& placement = placements[index];
        if (afloat[placement.ship.length] == 0 || (placement.cellSet & empty).any())
            continue;
        if (hits.empty() || (placement.claimedSet & hit).none()) {
            unhit[placement.ship.length].push_back(index);
        } else if ((placement.claimedSet & hit & ~placement.cellSet).none() &&
                   (placement.cellSet & ~hit).any()) {
            for (std::size_t i = 0; i < hits.size(); ++i)
                if (placement.cellSet[hits[i]])
                    overHit[i].push_back(index);
        }
    }
}

} // namespace quadrille::naval
