#include "app/desktop/app_icon.h"

#include "ui/common/painting.h"

namespace quadrille::desktop {
namespace {

/// A Q in red and blue pen on squared paper.
void paintIcon(QPainter& painter) {
    painter.setPen(QPen(QColor(0x1d5a96), 0.04));
    painter.setBrush(QColor(0xfdfdfb));
    painter.drawRoundedRect(QRectF(0.05, 0.05, 0.9, 0.9), 0.16, 0.16);
    painter.setPen(QPen(QColor(0xb9d2ea), 0.018, Qt::SolidLine, Qt::FlatCap));
    for (const double at : {0.275, 0.5, 0.725})
        painter.drawLines({QLineF(at, 0.07, at, 0.93), QLineF(0.07, at, 0.93, at)});
    ui::drawRing(painter, {0.48, 0.47}, 0.23, QPen(QColor(0xcf2f35), 0.095));
    painter.setPen(ui::roundPen(QColor(0x1c4fb8), 0.095));
    painter.drawLine(QLineF(0.54, 0.55, 0.77, 0.78));
}

} // namespace

QIcon applicationIcon() {
    const QIcon scalable = ui::iconOf(paintIcon);
    QIcon icon;
    // Window managers ask which sizes there are.
    for (const int size : {16, 32, 64, 128})
        icon.addPixmap(scalable.pixmap(size));
    return icon;
}

} // namespace quadrille::desktop
