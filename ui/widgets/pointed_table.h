#pragma once

#include <QTableWidget>

namespace quadrille::ui {

/// A table whose rows are pointed at, with the mouse or the arrows, and chosen with one click or
/// Return.
class PointedTable : public QTableWidget {
    Q_OBJECT

public:
    PointedTable(int columns, QWidget* parent);

    /// -1 if there is none.
    int pointedRow() const { return pointedRow_; }
    void setRow(int row, const QStringList& texts);

signals:
    void pointedRowChanged();
    void rowChosen(int row);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { pointAt(-1); }
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pointAt(int row);

    int pointedRow_ = -1;
};

} // namespace quadrille::ui
