#pragma once

#include "core/naval/fleet.h"

#include <QPainter>

namespace quadrille::ui {

enum class ShipLook : std::uint8_t { Afloat, Selected, Misplaced, Wreck };

/// A ship seen from above, on its cells. Each length has its own hull.
void paintShip(QPainter& painter, const naval::Ship& ship, ShipLook look);

} // namespace quadrille::ui
