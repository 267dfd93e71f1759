#include "ui/naval/fleet_draft.h"

namespace quadrille::ui {

FleetDraft::FleetDraft(naval::Rules rules, naval::Fleet fleet)
    : rules_(std::move(rules)), fleet_(std::move(fleet)), grip_(fleet_.front().length / 2) {}

bool FleetDraft::isMisplaced(std::size_t index) const {
    naval::Fleet others = fleet_;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    return !naval::checkBerth(rules_, fleet_[index], others);
}

bool FleetDraft::select(Cell cell) {
    // Where ships overlap, the selected one is on top.
    if (!fleet_[selected_].covers(cell)) {
        const auto ship =
            std::ranges::find_if(fleet_, [&](const naval::Ship& s) { return s.covers(cell); });
        if (ship == fleet_.end())
            return false;
        selected_ = static_cast<std::size_t>(ship - fleet_.begin());
    }
    grip_ = distance(fleet_[selected_].first, cell);
    return true;
}

bool FleetDraft::pickUp(Cell cell) {
    if (!select(cell))
        return false;
    heldFrom_ = fleet_[selected_];
    return true;
}

void FleetDraft::carryTo(Cell cell) {
    if (isHolding())
        placeSelected(cell, fleet_[selected_].heading);
}

void FleetDraft::putBack() {
    if (heldFrom_)
        fleet_[selected_] = *heldFrom_;
    putDown();
}

void FleetDraft::rotate() {
    placeSelected(grip(), fleet_[selected_].heading == across ? down : across);
}

void FleetDraft::placeSelected(Cell gripAt, Cell heading) {
    naval::Ship& ship = fleet_[selected_];
    const Cell first = gripAt - grip_ * heading;
    const Cell furthest =
        Cell{rules_.sea.rows - 1, rules_.sea.columns - 1} - (ship.length - 1) * heading;
    if (furthest.row < 0 || furthest.column < 0)
        return;
    ship.first = {std::clamp(first.row, 0, furthest.row),
                  std::clamp(first.column, 0, furthest.column)};
    ship.heading = heading;
}

} // namespace quadrille::ui
