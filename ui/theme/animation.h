#pragma once

#include "ui/theme/theme.h"

#include <QVariantAnimation>
#include <QWidget>

namespace quadrille::ui {

/// Repaints a widget while `progress` runs from 0 to 1. It is brief, and holds up nothing.
class Animation {
public:
    explicit Animation(QWidget& widget) : widget_(widget) {
        clock_.setDuration(240);
        clock_.setStartValue(0.0);
        clock_.setEndValue(1.0);
        QObject::connect(&clock_, &QVariantAnimation::valueChanged, &widget,
                         qOverload<>(&QWidget::update));
    }

    /// Jumps to the end unless it is wanted, and animations are on.
    void restart(bool wanted) {
        clock_.stop();
        if (wanted && animationsEnabled() && widget_.isVisible())
            clock_.start();
        widget_.update();
    }

    double progress() const {
        return clock_.state() == QAbstractAnimation::Running ? clock_.currentValue().toDouble() : 1;
    }

private:
    QWidget& widget_;
    QVariantAnimation clock_;
};

} // namespace quadrille::ui
