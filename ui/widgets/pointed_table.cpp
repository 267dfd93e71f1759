#include "ui/widgets/pointed_table.h"

#include "ui/widgets/keyboard_layout.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>

namespace quadrille::ui {

PointedTable::PointedTable(int columns, QWidget* parent) : QTableWidget(0, columns, parent) {
    styleAsCard(*this);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAutoScroll(false);
}

void PointedTable::setRow(int row, const QStringList& texts) {
    for (int column = 0; column < texts.size(); ++column) {
        if (item(row, column) == nullptr)
            setItem(row, column, new QTableWidgetItem);
        item(row, column)->setText(texts[column]);
    }
}

void PointedTable::pointAt(int row) {
    if (row < 0)
        clearSelection();
    else
        setCurrentCell(row, 0);
    if (std::exchange(pointedRow_, row) != row)
        emit pointedRowChanged();
}

void PointedTable::mouseMoveEvent(QMouseEvent* event) {
    pointAt(rowAt(qRound(event->position().y())));
}

void PointedTable::mouseReleaseEvent(QMouseEvent* event) {
    if (const int row = rowAt(qRound(event->position().y()));
        row >= 0 && event->button() == Qt::LeftButton)
        emit rowChosen(row);
}

void PointedTable::keyPressEvent(QKeyEvent* event) {
    if (isActivationKey(*event) && currentRow() >= 0) {
        emit rowChosen(currentRow());
        return;
    }
    QTableWidget::keyPressEvent(event);
    scrollTo(currentIndex());
    pointAt(currentRow());
}

void PointedTable::focusInEvent(QFocusEvent* event) {
    QTableWidget::focusInEvent(event);
    pointAt(currentRow());
}

void PointedTable::focusOutEvent(QFocusEvent* event) {
    QTableWidget::focusOutEvent(event);
    pointAt(-1);
}

} // namespace quadrille::ui
