#include "ui/naval/fleet_draft.h"

namespace quadrille::ui {

FleetDraft::FleetDraft(naval::Rules rules, naval::Fleet fleet)
    : rules_(std::move(rules)), fleet_(std::move(fleet)), grip_(fleet_.front().length / 2) {}

bool FleetDraft::isMisplaced(std::size_t index) const {
    naval::Fleet others = fleet_;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    return !naval::checkPlacement(rules_, fleet_[index], others);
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
    // Clockwise, to the next heading that the rules allow and the sea has room for.
    constexpr std::array turns{across, down + across, down, down - across};
    const auto current = std::ranges::find(turns, fleet_[selected_].heading) - turns.begin();
    for (int turn = 1; turn < 4 && fleet_[selected_].length > 1; ++turn) {
        const Cell heading = turns.at((current + turn) % 4);
        if (std::ranges::count(rules_.headings(), heading) > 0 && placeSelected(grip(), heading))
            return;
    }
}

bool FleetDraft::placeSelected(Cell gripAt, Cell heading) {
    naval::Ship& ship = fleet_[selected_];
    const Cell first = gripAt - grip_ * heading;
    const Cell span = (ship.length - 1) * heading;
    const Cell least{0, std::max(0, -span.column)};
    const Cell most{rules_.sea.rows - 1 - span.row,
                    rules_.sea.columns - 1 - std::max(0, span.column)};
    if (most.row < least.row || most.column < least.column)
        return false;
    ship.first = {std::clamp(first.row, least.row, most.row),
                  std::clamp(first.column, least.column, most.column)};
    ship.heading = heading;
    return true;
}

} // namespace quadrille::ui
