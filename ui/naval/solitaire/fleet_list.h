#pragma once

#include "core/naval/fleet.h"

#include <QWidget>

namespace quadrille::ui {

/// The ships of a solitaire, a row for each length. Those that have been found are ticked off.
class FleetList : public QWidget {
    Q_OBJECT

public:
    explicit FleetList(QWidget* parent);

    /// The lengths come longest first.
    void setShips(const std::vector<int>& lengths, const naval::Fleet& found);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        int length;
        int ships;
        int found;
    };

    int rowHeight() const { return 7 * fontMetrics().height() / 4; }

    std::vector<Row> rows_;
};

} // namespace quadrille::ui
