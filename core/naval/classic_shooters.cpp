#include "core/naval/classic_shooters.h"

#include "core/base/best.h"

#include <functional>

namespace quadrille::naval {
namespace {

using Cells = std::vector<Cell>;

template <class Test>
Cells filtered(Cells cells, Test passes) {
    std::erase_if(cells, std::not_fn(passes));
    return cells;
}

bool isBesideWreck(const Chart& chart, Cell cell) {
    return !chart.shipsMayTouch() && std::ranges::any_of(directions, [&](Cell step) {
        return chart.marks().holds(cell + step, Mark::Wreck);
    });
}

/// The stretch of open water through a cell.
Line freeRun(const Chart& chart, Cell cell, Cell heading) {
    return lineThrough(cell, heading, [&](Cell other) {
        return chart.marks().holds(other, Mark::Unknown) && !isBesideWreck(chart, other);
    });
}

int smallestAfloat(const Chart& chart) {
    return chart.afloat().back();
}

bool hasHitToFollowUp(const Chart& chart) {
    return std::ranges::any_of(chart.marks().cellsHolding(Mark::Hit), [&](Cell hit) {
        return std::ranges::any_of(chart.headings(), [&](Cell heading) {
            return chart.marks().holds(hit + heading, Mark::Unknown) ||
                   chart.marks().holds(hit - heading, Mark::Unknown);
        });
    });
}

Cells neverTwice(const Chart& chart, const Cells& targets) {
    return filtered(targets, [&](Cell cell) { return chart.marks()[cell] == Mark::Unknown; });
}

/// The neighbours of a hit; once two hits give the direction, the ends of their line.
Cells finishWoundedShip(const Chart& chart, const Cells& targets) {
    return allBest(targets, [&](Cell cell) {
        int hitsInLine = 0;
        for (const Cell heading : chart.headings()) {
            const Line run = chart.marks().runThrough(cell, heading, Mark::Hit);
            hitsInLine =
                std::max({hitsInLine, distance(cell, run.first), distance(cell, run.last)});
        }
        return std::min(hitsInLine, 2);
    });
}

Cells notBesideWrecks(const Chart& chart, const Cells& targets) {
    return filtered(targets, [&](Cell cell) { return !isBesideWreck(chart, cell); });
}

Cells whereAShipFits(const Chart& chart, const Cells& targets) {
    return filtered(targets, [&](Cell cell) {
        return std::ranges::any_of(chart.headings(), [&](Cell heading) {
            return freeRun(chart, cell, heading).length() >= smallestAfloat(chart);
        });
    });
}

/// In the longest free run, leaving at its start a gap just too short for the smallest ship.
Cells intoLongestRun(const Chart& chart, const Cells& targets) {
    const int gap = smallestAfloat(chart) - 1;
    return allBest(targets, [&](Cell cell) {
        int longest = 0;
        for (const Cell heading : chart.headings()) {
            const Line run = freeRun(chart, cell, heading);
            if (distance(cell, run.first) == gap)
                longest = std::max(longest, run.length());
        }
        return longest;
    });
}

Cells whereRoomIsGreatest(const Chart& chart, const Cells& targets) {
    return allBest(targets, [&](Cell cell) {
        return freeRun(chart, cell, across).length() + freeRun(chart, cell, down).length();
    });
}

/// Diagonals `mesh` cells apart, which every ship at least that long must cross.
Cells lattice(const Cells& targets, int mesh, int slope, int offset) {
    return filtered(
        targets, [&](Cell cell) { return (cell.row + slope * cell.column - offset) % mesh == 0; });
}

Cells onCheckerboard(const Chart& /*chart*/, const Cells& targets) {
    return lattice(targets, 2, 1, 0);
}

Cells onSparsestLattice(const Chart& chart, const Cells& targets) {
    const int mesh = smallestAfloat(chart);
    Cells sparsest = targets;
    for (const int slope : {1, -1})
        for (int offset = 0; offset < mesh; ++offset)
            if (Cells cells = lattice(targets, mesh, slope, offset); cells.size() < sparsest.size())
                sparsest = std::move(cells);
    return sparsest;
}

Shooter avoiding(Layer layer, Shooter shooter) {
    shooter.always.insert(shooter.always.begin(), layer);
    return shooter;
}

Shooter hunting(std::vector<Layer> layers, Shooter shooter) {
    shooter.hunting = std::move(layers);
    return shooter;
}

Shooter finisher() {
    return {{neverTwice, finishWoundedShip}, {}};
}

} // namespace

Salvo Shooter::aim(Chart chart, int shots, Random& random) const {
    Salvo salvo;
    while (std::ssize(salvo) < shots) {
        Cells targets = filtered(chart.marks().size().cells(), [&](Cell cell) {
            return chart.marks()[cell] != Mark::Land && std::ranges::count(salvo, cell) == 0;
        });
        // A layer that leaves nothing is skipped, so that no shooter can get stuck.
        const auto narrow = [&](Layer layer) {
            if (Cells left = layer(chart, targets); !left.empty())
                targets = std::move(left);
        };
        std::ranges::for_each(always, narrow);
        if (!hasHitToFollowUp(chart))
            std::ranges::for_each(hunting, narrow);
        chart.record({salvo.emplace_back(random.pick(targets)), {Answer::Kind::Miss}});
    }
    return salvo;
}

Shooter deckhand() {
    return {};
}

Shooter sailor() {
    return avoiding(notBesideWrecks, finisher());
}

Shooter bosun() {
    return hunting({whereAShipFits, intoLongestRun}, sailor());
}

Shooter captain() {
    return hunting({whereAShipFits, whereRoomIsGreatest}, bosun());
}

Shooter tourist() {
    return hunting({onCheckerboard}, finisher());
}

Shooter rover() {
    return avoiding(notBesideWrecks, tourist());
}

Shooter seaWolf() {
    return hunting({onSparsestLattice}, rover());
}

} // namespace quadrille::naval
