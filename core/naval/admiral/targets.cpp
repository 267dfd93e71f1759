#include "core/naval/admiral/targets.h"

#include <cmath>

namespace quadrille::naval {
namespace {

/// A cell counts as a target if its odds are at least this share of the best.
constexpr double likelyShare = 0.45;

/// Where ships of one length may still be.
struct LengthDensity {
    int length = 0;
    /// The chance on each cell.
    Grid<double> density;
    /// 1 where that is worth hunting.
    Grid<int> open;
    /// The density again, each placement divided by that of its likeliest cell. It is high over
    /// placements that no other good shot would cover.
    Grid<double> uncovered;
};

LengthDensity densityOf(int length, const Placements& placements, const Chart& chart,
                        const Odds& odds) {
    const Size sea = placements.rules().sea;
    LengthDensity lengthDensity{length, Grid<double>(sea), Grid<int>(sea), Grid<double>(sea)};
    const auto [first, last] =
        std::ranges::equal_range(placements.all(), length, {},
                                 [](const Placement& placement) { return placement.ship.length; });
    for (auto placement = first; placement != last; ++placement) {
        const double ships = odds.byPlacement[placement - placements.all().begin()];
        for (int i = 0; i < length && ships > 0; ++i) {
            const Cell cell = placement->ship.at(i);
            lengthDensity.density[cell] += ships;
            if (ships * static_cast<double>(last - first) > 0.05 &&
                chart.marks()[cell] == Mark::Unknown)
                lengthDensity.open[cell] = 1;
        }
    }
    for (auto placement = first; placement != last; ++placement) {
        const double ships = odds.byPlacement[placement - placements.all().begin()];
        double peak = 0;
        for (int i = 0; i < length && ships > 0; ++i)
            peak = std::max(peak, lengthDensity.density[placement->ship.at(i)]);
        for (int i = 0; i < length && ships > 0; ++i)
            lengthDensity.uncovered[placement->ship.at(i)] += ships / peak;
    }
    return lengthDensity;
}

/// The odds on each cell, each placement weighed by the mean odds of its other unknown cells. It is
/// high where later shots would have found the same ships.
Grid<double> overlapsOf(const Placements& placements, const Chart& chart, const Odds& odds) {
    Grid<double> overlaps(placements.rules().sea);
    for (int index = 0; index < std::ssize(odds.byPlacement); ++index) {
        if (odds.byPlacement[index] <= 0)
            continue;
        const Ship& ship = placements[index].ship;
        double total = 0;
        int others = -1;
        for (int i = 0; i < ship.length; ++i) {
            if (chart.marks()[ship.at(i)] == Mark::Unknown) {
                total += odds.byCell[ship.at(i)];
                ++others;
            }
        }
        for (int i = 0; i < ship.length && others > 0; ++i)
            overlaps[ship.at(i)] +=
                odds.byPlacement[index] * (total - odds.byCell[ship.at(i)]) / others;
    }
    return overlaps;
}

/// How many open cells each lattice of diagonals has left. Every ship as long as the mesh crosses
/// it.
class Lattices {
public:
    explicit Lattices(const LengthDensity& lengthDensity) : mesh_(lengthDensity.length) {
        for (const Cell cell : lengthDensity.open.cellsHolding(1))
            for (const int slope : {0, 1})
                ++counts_.at(slope)[offsetOf(cell, slope)];
        fewest_ = lengthDensity.open.size().area();
        for (const auto& counts : counts_)
            fewest_ = std::min(fewest_, std::ranges::min(std::span(counts).first(mesh_)));
    }

    /// How many more cells the best lattice through this one has than the best of all.
    int excessAt(Cell cell) const {
        return std::min(counts_[0][offsetOf(cell, 0)], counts_[1][offsetOf(cell, 1)]) - fewest_;
    }

private:
    int offsetOf(Cell cell, int slope) const {
        return (cell.row + (slope == 0 ? cell.column : longestSide - cell.column)) % mesh_;
    }

    int mesh_;
    std::array<ByLength<int>, 2> counts_{};
    int fewest_ = 0;
};

/// The fewest shots that are sure to hit a ship of two cells are as many as the most such ships
/// that fit (König's theorem). A shot lowers that number if every fullest packing uses its cell.
class DominoCover {
public:
    explicit DominoCover(const Grid<int>& open)
        : open_(open), partner_(open.size()), visit_(open.size()) {
        const std::vector<Cell> cells = open.cellsHolding(1);
        for (const Cell cell : cells) {
            ++round_;
            if (!partner_[cell] && (cell.row + cell.column) % 2 == 0)
                findPartner(cell);
        }
        ++round_;
        for (const Cell cell : cells)
            if (!partner_[cell])
                markSpare(cell);
    }

    bool needs(Cell cell) const { return open_[cell] == 1 && visit_[cell] != round_; }

private:
    static constexpr std::array steps{across, down, -across, -down};

    bool findPartner(Cell cell) {
        visit_[cell] = round_;
        for (const bool mayDisplace : {false, true}) {
            for (const Cell step : steps) {
                if (!open_.holds(cell + step, 1))
                    continue;
                const auto rival = partner_[cell + step];
                if (!rival || (mayDisplace && visit_[*rival] != round_ && findPartner(*rival))) {
                    partner_[cell] = cell + step;
                    partner_[cell + step] = cell;
                    return true;
                }
            }
        }
        return false;
    }

    void markSpare(Cell cell) {
        visit_[cell] = round_;
        for (const Cell step : steps)
            if (open_.holds(cell + step, 1) && visit_[*partner_[cell + step]] != round_)
                markSpare(*partner_[cell + step]);
    }

    const Grid<int>& open_;
    Grid<std::optional<Cell>> partner_;
    Grid<int> visit_;
    int round_ = 0;
};

/// In how many of its two lines a miss here leaves room for one such ship fewer.
float linesShortened(const LengthDensity& lengthDensity, Cell cell) {
    float lines = 0;
    for (const Cell heading : straightHeadings) {
        const Line run = lengthDensity.open.runThrough(cell, heading, 1);
        if (distance(run.first, cell) / lengthDensity.length +
                distance(cell, run.last) / lengthDensity.length <
            run.length() / lengthDensity.length)
            ++lines;
    }
    return lines;
}

/// How many of the cells at that offset, turned and mirrored, can hold no ship.
float deadAt(const Grid<int>& alive, Cell cell, Cell offset) {
    float dead = 0;
    const bool isSymmetric = offset.row == 0 || offset.row == offset.column;
    for (int turn = 0; turn < 4; ++turn, offset = {offset.column, -offset.row}) {
        dead += alive.holds(cell + offset, 1) ? 0 : 1;
        dead += isSymmetric || alive.holds(cell + Cell{offset.column, offset.row}, 1) ? 0 : 1;
    }
    return dead / 2;
}

float logOf(double chance) {
    return std::log(static_cast<float>(chance) + 1e-3F);
}

} // namespace

Targets listTargets(const Placements& placements, const Chart& chart, const Odds& odds) {
    const Size sea = placements.rules().sea;
    // No pattern helps to find a ship of one cell, so those are left out while others remain.
    std::vector<int> lengths = chart.afloat();
    lengths.erase(std::ranges::unique(lengths).begin(), lengths.end());
    if (lengths.size() > 1 && lengths.back() == 1)
        lengths.pop_back();
    const LengthDensity smallest = densityOf(lengths.back(), placements, chart, odds);
    const LengthDensity next =
        lengths.size() > 1 ? densityOf(lengths.end()[-2], placements, chart, odds) : smallest;
    const LengthDensity largest =
        lengths.size() > 2 ? densityOf(lengths.front(), placements, chart, odds) : next;
    const Lattices smallLattices(smallest);
    const Lattices nextLattices(next);
    std::optional<DominoCover> cover;
    if (smallest.length == 2)
        cover.emplace(smallest.open);

    Targets targets;
    const std::size_t phase =
        (chart.shipsMayTouch() ? 2 : 0) + (chart.marks().contains(Mark::Hit) ? 1 : 0);
    targets.situation = (phase * 3 + std::clamp(smallest.length - 2, 0, 2)) * 4 +
                        std::min<std::size_t>(chart.afloat().size(), 4) - 1;
    targets.cells = chart.marks().cellsHolding(Mark::Unknown);
    Grid<int> alive(sea);
    double best = 0;
    for (const Cell cell : targets.cells) {
        alive[cell] = odds.byCell[cell] > 0 ? 1 : 0;
        best = std::max(best, odds.byCell[cell]);
    }
    std::erase_if(targets.cells, [&](Cell cell) { return odds.byCell[cell] < likelyShare * best; });

    const Grid<double> overlaps = overlapsOf(placements, chart, odds);
    targets.features.reserve(targets.cells.size());
    for (const Cell cell : targets.cells) {
        const auto is = [](bool truth) { return truth ? 1.0F : 0.0F; };
        const auto capped = [](int excess) { return static_cast<float>(std::min(excess, 6)) / 3; };
        targets.features.push_back(
            {4 * logOf(odds.byCell[cell]),
             4 * static_cast<float>(odds.byCell[cell]),
             2 * logOf(smallest.density[cell] + 0.1 * best),
             2 * logOf(largest.density[cell] + 0.1 * best),
             is(cover && cover->needs(cell)),
             is(smallLattices.excessAt(cell) == 0),
             capped(smallLattices.excessAt(cell)),
             capped(nextLattices.excessAt(cell)),
             linesShortened(smallest, cell),
             linesShortened(next, cell),
             deadAt(alive, cell, {0, 1}),
             deadAt(alive, cell, {1, 1}),
             deadAt(alive, cell, {0, 2}),
             deadAt(alive, cell, {1, 2}),
             deadAt(alive, cell, {2, 2}),
             deadAt(alive, cell, {0, 3}),
             is(distanceToEdge(sea, cell) == 0),
             static_cast<float>(8 * overlaps[cell] / (odds.byCell[cell] * best + 1e-12)),
             static_cast<float>(4 * smallest.uncovered[cell]),
             static_cast<float>(4 * next.uncovered[cell])});
    }
    return targets;
}

} // namespace quadrille::naval
