#pragma once

#include "core/naval/chart.h"

#include <QString>

namespace quadrille::ui {

/// Such as "B7 hit", for the move list.
QString describeShot(const naval::Shot& shot);
/// Such as "B7: frigate sunk!".
QString announceShot(const naval::Shot& shot);
/// Such as "frigate".
QString shipName(int length);

} // namespace quadrille::ui
