#include "ui/naval/solitaire/fleet_list.h"

#include "ui/naval/ship_art.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/trophy_art.h"

namespace quadrille::ui {
namespace {

constexpr int listPadding = 8;

} // namespace

FleetList::FleetList(QWidget* parent) : QWidget(parent) {
    setObjectName("fleet");
}

void FleetList::setShips(const std::vector<int>& lengths, const naval::Fleet& found) {
    rows_.clear();
    QStringList spoken;
    for (const int length : lengths) {
        if (!rows_.empty() && rows_.back().length == length)
            continue;
        const Row& row = rows_.emplace_back(
            Row{length, static_cast<int>(std::ranges::count(lengths, length)),
                static_cast<int>(std::ranges::count(found, length, &naval::Ship::length))});
        spoken << tr("Length %1: %2 found of %3").arg(length).arg(row.found).arg(row.ships);
    }
    setAccessibleName(spoken.join(". "));
    setFixedHeight(static_cast<int>(rows_.size()) * rowHeight() + 2 * listPadding);
    update();
}

void FleetList::paintEvent(QPaintEvent* /*event*/) {
    constexpr double widestRow = 9.4;
    QPainter painter(this);
    paintPanel(painter, rect(), {theme().card, theme().border}, cardRadius);
    const double figures = 2.0 * fontMetrics().height();
    const double unit = std::min(1.0 * rowHeight(), (width() - figures - listPadding) / widestRow);
    for (double top = listPadding; const auto& [length, ships, found] : rows_) {
        const double middle = std::exchange(top, top + rowHeight()) + rowHeight() / 2.0;
        painter.setPen(theme().mutedInk);
        paintCentred(painter, {figures / 2, middle}, QString::number(length));
        const PainterScope scope(painter);
        painter.translate(figures, middle - unit / 2);
        painter.scale(unit, unit);
        for (int ship = 0; ship < ships; ++ship) {
            painter.setOpacity(ship < found ? 0.35 : 1);
            paintShip(painter, {{}, across, length}, ShipLook::Afloat);
            painter.setOpacity(1);
            if (ship < found)
                paintInto(painter, {length / 2.0 - 0.36, 0.14, 0.72, 0.72}, paintTick);
            painter.translate(length + 0.1 + 0.3 / length, 0);
        }
    }
}

} // namespace quadrille::ui
