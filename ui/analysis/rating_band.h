#pragma once

#include "core/library/catalogue.h"

#include <QWidget>

class QSpinBox;

namespace quadrille::ui {

/// The lowest and the highest rating of a search. Either may be left open.
class RatingBand : public QWidget {
    Q_OBJECT

public:
    explicit RatingBand(QWidget* parent);

    void retranslate();
    void applyTo(library::Filter& filter) const;
    void takeFrom(const library::Filter& filter);

signals:
    void changed();

private:
    QSpinBox* lowest_;
    QSpinBox* highest_;
};

} // namespace quadrille::ui
