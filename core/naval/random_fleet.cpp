#include "core/naval/random_fleet.h"

namespace quadrille::naval {
namespace {

constexpr int mostDraws = 20'000;
constexpr int mostPackingSteps = 300'000;

bool fitsAmong(const Rules& rules, const Ship& ship, const Fleet& others) {
    return std::ranges::all_of(
        others, [&](const Ship& other) { return areCompatible(rules, ship, other); });
}

// Placing each ship among the earlier ones would favour some layouts. Starting afresh at the first
// clash does not.
std::optional<Fleet> drawUniformly(const Rules& rules, Random& random) {
    std::array<std::vector<Ship>, longestShip + 1> berths;
    for (const int length : rules.fleet)
        if (berths.at(length).empty())
            berths.at(length) = berthsFor(rules.sea, length);

    Fleet fleet;
    for (int draws = 0; draws < mostDraws;) {
        const Ship ship = random.pick(berths.at(rules.fleet[fleet.size()]));
        if (fitsAmong(rules, ship, fleet)) {
            fleet.push_back(ship);
            if (fleet.size() == rules.fleet.size())
                return fleet;
        } else {
            fleet.clear();
            ++draws;
        }
    }
    return std::nullopt;
}

/// Fills the sea cell by cell, starting a ship there or leaving water.
class Packer {
public:
    explicit Packer(const Rules& rules)
        : rules_(rules), margin_(rules.shipsMayTouch ? 0 : 1),
          taken_({rules.sea.rows + margin_, rules.sea.columns + margin_}),
          cells_(taken_.size().cells()) {
        for (const int length : rules.fleet) {
            ++left_.at(length);
            spare_ -= (length + margin_) * (1 + margin_);
        }
    }

    std::optional<Fleet> pack() { return packFrom(0) ? std::optional(fleet_) : std::nullopt; }
    bool gaveUp() const { return steps_ > mostPackingSteps; }

private:
    // Ships that keep apart are rectangles that may touch, once each has grown by one row and one
    // column.
    template <class Visit>
    void forFootprint(const Ship& ship, Visit visit) {
        for (int row = ship.first.row; row <= ship.last().row + margin_; ++row)
            for (int column = ship.first.column; column <= ship.last().column + margin_; ++column)
                visit(taken_[{row, column}]);
    }

    bool tryShip(const Ship& ship, std::size_t next) {
        if (!ship.liesWithin(rules_.sea))
            return false;
        int clashes = 0;
        forFootprint(ship, [&](int taken) { clashes += taken; });
        if (clashes > 0)
            return false;
        forFootprint(ship, [](int& taken) { taken = 1; });
        fleet_.push_back(ship);
        --left_.at(ship.length);
        if (packFrom(next))
            return true;
        ++left_.at(ship.length);
        fleet_.pop_back();
        forFootprint(ship, [](int& taken) { taken = 0; });
        return false;
    }

    bool packFrom(std::size_t index) {
        if (fleet_.size() == rules_.fleet.size())
            return true;
        while (index < cells_.size() && taken_[cells_[index]] != 0)
            ++index;
        if (index == cells_.size() || spare_ < 0 || ++steps_ > mostPackingSteps)
            return false;
        for (int length = longestShip; length > 0; --length)
            for (const Cell heading : headings)
                if (left_.at(length) > 0 && (length > 1 || heading == across) &&
                    tryShip({cells_[index], heading, length}, index + 1))
                    return true;
        --spare_;
        const bool packed = packFrom(index + 1);
        ++spare_;
        return packed;
    }

    const Rules& rules_;
    int margin_;
    Grid<int> taken_;
    std::vector<Cell> cells_;
    /// How many more cells may stay water.
    int spare_ = taken_.size().area();
    std::array<int, longestShip + 1> left_{};
    Fleet fleet_;
    int steps_ = 0;
};

Result<Fleet> pack(const Rules& rules) {
    Packer packer(rules);
    if (auto fleet = packer.pack())
        return *fleet;
    const Text reason = packer.gaveUp()
                            ? phrase("Naval", "No way was found to fit this fleet on %1 × %2.")
                            : phrase("Naval", "This fleet does not fit on %1 × %2.");
    return reason.with(rules.sea.rows).with(rules.sea.columns);
}

} // namespace

Result<Fleet> randomFleet(const Rules& rules, Random& random) {
    if (auto fleet = drawUniformly(rules, random))
        return *fleet;
    return pack(rules);
}

Status checkRules(const Rules& rules) {
    if (std::min(rules.sea.rows, rules.sea.columns) < 1 ||
        std::max(rules.sea.rows, rules.sea.columns) > longestSide)
        return phrase("Naval", "A sea has from 1 to %1 rows and columns.").with(longestSide);
    if (rules.fleet.empty() || std::ranges::min(rules.fleet) < 1 ||
        std::ranges::max(rules.fleet) > longestShip)
        return phrase("Naval", "A fleet needs ships, each from 1 to %1 cells long.")
            .with(longestShip);
    if (const auto packed = pack(rules); !packed)
        return packed.error();
    return success;
}

} // namespace quadrille::naval
