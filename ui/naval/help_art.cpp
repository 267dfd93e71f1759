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

Portraits navalPortraits() {
    using Hair = Portrait::Hair;
    using Hat = Portrait::Hat;
    using Beard = Portrait::Beard;
    using enum Portrait::Skin;
    return {
        {"deckhand",
         {0xcdebc5, 0x3c7fb8, Light, Hair::Tuft, 0xc9702e, Hat::None, Beard::None, false, 1}},
        {"tourist",
         {0xb4dde6, 0xe8765a, Light, Hair::Long, 0x8a5a33, Hat::SunHat, Beard::None, true, 0.9}},
        {"sailor",
         {0x9fd0e0, 0x1b3a5c, Brown, Hair::Short, 0x2b2220, Hat::SailorCap, Beard::None, false,
          0.8}},
        {"bosun",
         {0x86bdd6, 0xd98a2b, Tan, Hair::Short, 0x6b4428, Hat::Beanie, Beard::Moustache, false,
          0.4}},
        {"rover", {0x74acd0, 0xfcf8ee, Dark, Hair::Long, 0x211a19, Hat::Bandana}},
        {"sea-wolf",
         {0x6398c4, 0x34495a, Light, Hair::Short, 0xc9c5bd, Hat::Beanie, Beard::Full, false, 0.2}},
        {"captain",
         {0x4f80b5, 0x1b3a5c, Tan, Hair::Long, 0x5a3622, Hat::PeakedCap, Beard::None, false, 0.3}},
        {"admiral",
         {0xb9a0d6, 0x1b3a5c, Brown, Hair::Short, 0xf1eee8, Hat::Bicorne, Beard::Full, false, 0.1}},
    };
}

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
