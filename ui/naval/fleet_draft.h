#pragma once

#include "core/naval/fleet.h"

namespace quadrille::ui {

/// A fleet that is being arranged. Ships never leave it and never leave the chart, but they may
/// stand in each other's way until the player is ready.
class FleetDraft {
public:
    FleetDraft(naval::Rules rules, naval::Fleet fleet);

    const naval::Fleet& fleet() const { return fleet_; }
    Status check() const { return naval::checkFleet(rules_, fleet_); }
    bool isMisplaced(std::size_t index) const;
    /// The ship that was touched last, which is the one that turns.
    std::size_t selected() const { return selected_; }
    bool isHolding() const { return heldFrom_.has_value(); }

    /// Selects the ship on that cell, if there is one.
    bool select(Cell cell);
    bool pickUp(Cell cell);
    /// Brings the part of the held ship that was picked up to that cell, or as near as it can go.
    void carryTo(Cell cell);
    void putDown() { heldFrom_.reset(); }
    void putBack();
    void rotate();
    /// The cell by which the selected ship is held.
    Cell grip() const { return fleet_[selected_].at(grip_); }

private:
    bool placeSelected(Cell gripAt, Cell heading);

    naval::Rules rules_;
    naval::Fleet fleet_;
    std::size_t selected_ = 0;
    int grip_ = 0;
    std::optional<naval::Ship> heldFrom_;
};

} // namespace quadrille::ui
