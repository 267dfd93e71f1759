#pragma once

#include "core/naval/chart.h"

#include <QString>

namespace quadrille::ui {

/// The best answer that they got.
naval::Answer::Kind bestAnswerTo(const naval::Shots& shots);
/// Such as "B7 hit" or "2/5 hit", for the move list.
QString describeShots(const naval::Shots& shots);
/// Such as "B7: frigate sunk!", for each.
QString announceShots(const naval::Shots& shots);
/// The headline of shots that hit something, for the side that fired or for the other.
QString newsOfShots(const naval::Shots& shots, bool isForShooter);
/// Such as "frigate".
QString shipName(int length);

} // namespace quadrille::ui
