#pragma once

#include <QWidget>

class QLabel;

namespace quadrille::ui {

class PointedTable;

/// A table that takes the room left in a panel, or in its place the reason why it is empty.
class TableCard : public QWidget {
public:
    /// The message's name is the table's, followed by "Message".
    TableCard(const QString& name, int columns, QWidget* parent);

    PointedTable* table() const { return table_; }
    /// An empty one brings the table back.
    void showMessage(const QString& message);

private:
    PointedTable* table_;
    QLabel* message_;
};

} // namespace quadrille::ui
