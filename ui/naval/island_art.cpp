#include "ui/naval/island_art.h"

#include "core/base/random.h"
#include "core/naval/notation.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace quadrille::ui {
namespace {

struct LandColours {
    QColor surf;
    QColor sand;
    QColor grass;
    QColor trees;
};

const LandColours& landColours() {
    static const PerTheme<LandColours> all{{{faded(Qt::white, 0.55), 0xf0dca6, 0x93bf6e, 0x4c8a4f},
                                            {faded(Qt::white, 0.16), 0xa89466, 0x527a4a, 0x2c5435},
                                            {Qt::black, Qt::white, 0x007a33, Qt::white}}};
    return themed(all);
}

Random randomFor(Cell cell) {
    return Random(std::uint64_t{32} * cell.row + cell.column);
}

/// Each layer is round blobs, joined to their neighbours, so that the coast is never straight.
void paintLayer(QPainter& painter, const Grid<naval::Mark>& marks, const QColor& colour,
                double radius) {
    QPainterPath layer;
    layer.setFillRule(Qt::WindingFill);
    for (const Cell cell : marks.cellsHolding(naval::Mark::Land)) {
        Random random = randomFor(cell);
        const auto addBlob = [&](QPointF centre) {
            const double right = random.fraction() - 0.5;
            const double below = random.fraction() - 0.5;
            layer.addEllipse(centre + 0.08 * QPointF(right, below), radius, radius);
        };
        for (const QPointF corner :
             {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)})
            addBlob(centreOf(cell) + (0.07 + 0.08 * random.fraction()) * corner);
        const auto isLand = [&](Cell step) { return marks.holds(cell + step, naval::Mark::Land); };
        for (const Cell step : {across, down, across + down})
            if (isLand(step) && isLand({step.row, 0}) && isLand({0, step.column}))
                for (const double along : {0.35, 0.5, 0.65})
                    for (const double side : {-0.09, 0.09})
                        addBlob(centreOf(cell) + along * QPointF(step.column, step.row) +
                                side * QPointF(step.row, -step.column));
    }
    painter.fillPath(layer, colour);
}

void paintTrees(QPainter& painter, Cell cell) {
    Random random = randomFor(cell);
    const double turn = 360 * random.fraction();
    for (int tree = 2 + random.below(2); tree > 0; --tree) {
        const QPointF at = centreOf(cell) + QLineF::fromPolar(0.15, turn + 125 * tree).p2();
        painter.setPen(roundPen(landColours().trees, 0.025));
        painter.setBrush(landColours().trees);
        painter.drawPolygon(starAt(at, 6, 0.085 + 0.04 * random.fraction(), 0.035));
    }
}

} // namespace

void paintIslands(QPainter& painter, const naval::Chart& chart) {
    const Grid<naval::Mark>& marks = chart.marks();
    const std::vector<Cell> land = marks.cellsHolding(naval::Mark::Land);
    if (land.empty())
        return;
    const QRectF sea(0, 0, marks.size().columns, marks.size().rows);
    const QString name = QString("islands %1 %2 ").arg(sea.width()).arg(sea.height()) +
                         QString::fromStdString(naval::formatSalvo(land));
    paintCached(painter, {}, name, sea, [&](QPainter& once) {
        paintLayer(once, marks, landColours().surf, 0.42);
        paintLayer(once, marks, landColours().sand, 0.33);
        paintLayer(once, marks, landColours().grass, 0.23);
        for (const Cell cell : land)
            paintTrees(once, cell);
    });
}

} // namespace quadrille::ui
