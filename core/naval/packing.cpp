#include "core/naval/packing.h"

namespace quadrille::naval {
namespace {

/// Fills the sea cell by cell, starting a ship there or leaving water.
class Packer {
public:
    Packer(const Rules& rules, Random& random, int maxSteps, std::stop_token stop)
        : rules_(rules), random_(random), stop_(std::move(stop)), maxSteps_(maxSteps),
          margin_(rules.shipsMayTouch ? 0 : 1),
          taken_({rules.sea.rows + margin_, rules.sea.columns + margin_}),
          cells_(taken_.size().cells()) {
        for (const int length : rules.fleet) {
            ++left_.at(length);
            spare_ -= (length + margin_) * (1 + margin_);
        }
    }

    std::optional<Fleet> pack() { return packFrom(0) ? std::optional(fleet_) : std::nullopt; }
    bool gaveUp() const { return steps_ > maxSteps_ || stop_.stop_requested(); }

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
        if (!ship.liesWithin(rules_.sea) || ship.isAground(rules_))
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
        if (index == cells_.size() || spare_ < 0 || ++steps_ > maxSteps_ || stop_.stop_requested())
            return false;
        // Long ships are the hardest to fit late, so they usually go first.
        const int skipped = random_.chance(0.15) ? random_.below(longestShip) : 0;
        const int firstHeading = random_.below(2);
        for (int rank = 0; rank < longestShip; ++rank) {
            const int length = longestShip - (rank + skipped) % longestShip;
            for (int turn = 0; turn < (length > 1 ? 2 : 1) && left_.at(length) > 0; ++turn) {
                const Cell heading =
                    length > 1 ? straightHeadings.at((firstHeading + turn) % 2) : across;
                if (tryShip({cells_[index], heading, length}, index + 1))
                    return true;
            }
        }
        --spare_;
        const bool packed = packFrom(index + 1);
        ++spare_;
        return packed;
    }

    const Rules& rules_;
    Random& random_;
    std::stop_token stop_;
    int maxSteps_;
    int margin_;
    Grid<int> taken_;
    std::vector<Cell> cells_;
    /// How many more cells may stay water.
    int spare_ = taken_.size().area();
    std::array<int, longestShip + 1> left_{};
    Fleet fleet_;
    int steps_ = 0;
};

} // namespace

// Many short searches escape a bad start; one long one can show that there is no way at all.
Result<Fleet> packFleet(const Rules& rules, Random& random, int shortSearches, bool isThorough,
                        const std::stop_token& stop) {
    Text reason = phrase("Naval", "No way was found to fit this fleet on %1 × %2.");
    for (int search = 0; search < shortSearches + (isThorough ? 1 : 0) && !stop.stop_requested();
         ++search) {
        Packer packer(rules, random, search < shortSearches ? 1500 : 400'000, stop);
        if (auto fleet = packer.pack())
            return *fleet;
        if (!packer.gaveUp()) {
            if (!rules.shipsMayLieDiagonally)
                reason = phrase("Naval", "This fleet does not fit on %1 × %2.");
            break;
        }
    }
    return reason.with(rules.sea.rows).with(rules.sea.columns);
}

} // namespace quadrille::naval
