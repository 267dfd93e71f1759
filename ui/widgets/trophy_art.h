#pragma once

#include <QPainter>

// What a player earns. Each paints inside the square from (0, 0) to (1, 1), and none depends on its
// colour alone.

namespace quadrille::ui {

/// A row of stars, of which so many are filled. It is as wide as `area`, in any unit.
void paintStars(QPainter& painter, const QRectF& area, int filled);
/// The same in an arch, to celebrate.
void paintStarArch(QPainter& painter, int filled);
/// A gold one has a star and a scalloped rim.
void paintMedal(QPainter& painter, bool isGold);
void paintCup(QPainter& painter);
void paintTick(QPainter& painter);

} // namespace quadrille::ui
