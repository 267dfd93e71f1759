#include "ui/naval/help_art.h"

#include "ui/naval/chart_art.h"
#include "ui/naval/ship_art.h"

#include <QPainter>

namespace quadrille::ui {
namespace {

constexpr Size figureSea{5, 6};

Figure seaFigure(Artwork paintOnSea, Text caption) {
    return {{figureSea.rows + 1, figureSea.columns + 1},
            [paintOnSea = std::move(paintOnSea)](QPainter& painter) {
                painter.translate(0.5, 0.5);
                paintSeaChart(painter,
                              QRectF(-0.45, -0.45, figureSea.columns + 0.9, figureSea.rows + 0.9),
                              figureSea, 0.3);
                paintOnSea(painter);
            },
            std::move(caption)};
}

} // namespace

std::vector<Figure> navalFigures() {
    return {seaFigure(
                [](QPainter& painter) {
                    paintShip(painter, {{0, 0}, across, 4}, ShipLook::Afloat);
                    paintShip(painter, {{2, 5}, down, 3}, ShipLook::Afloat);
                    paintShip(painter, {{3, 1}, across, 2}, ShipLook::Afloat);
                },
                phrase("NavalHelp", "Hide your ships, with water between them.")),
            seaFigure(
                [](QPainter& painter) {
                    for (const Cell cell : {Cell{0, 4}, {3, 0}, {2, 2}}) {
                        paintEmptyWater(painter, cell);
                        paintMiss(painter, cell);
                    }
                    paintHit(painter, {2, 3}, 1);
                    paintSights(painter, {2, 4}, figureSea);
                },
                phrase("NavalHelp", "A dot is a miss. After a hit, try beside the cross.")),
            seaFigure(
                [](QPainter& painter) {
                    const naval::Ship wreck{{2, 1}, across, 3};
                    for (const Cell cell : figureSea.cellsWhere(
                             [&](Cell each) { return wreck.distanceTo(each) == 1; }))
                        paintEmptyWater(painter, cell);
                    paintShip(painter, wreck, ShipLook::Wreck);
                    for (const Cell cell : wreck.cells())
                        paintHit(painter, cell, 0.55);
                },
                phrase("NavalHelp", "Sunk! No other ship lies in the shaded water."))};
}

} // namespace quadrille::ui
