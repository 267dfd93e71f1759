#pragma once

#include "core/game/match.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace quadrille::ui {

/// The editor for the clocks and the sets.
class MatchTermsField : public QWidget {
    Q_OBJECT

public:
    MatchTermsField(const MatchTerms& terms, QWidget* parent);

    MatchTerms terms() const;

private:
    /// It need not be a whole number of minutes, and is kept unless they are changed.
    TimeControl initial_;
    QCheckBox* hasClock_;
    QSpinBox* minutes_;
    QSpinBox* increment_;
    QCheckBox* playsSets_;
};

} // namespace quadrille::ui
