#include "ui/dialogs/match_terms_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSpinBox>

namespace quadrille::ui {
namespace {

int minutesOf(const TimeControl& clock) {
    return static_cast<int>(std::chrono::ceil<std::chrono::minutes>(clock.initial).count());
}

} // namespace

MatchTermsField::MatchTermsField(const MatchTerms& terms, QWidget* parent)
    : QWidget(parent), initial_(terms.clock.value_or(TimeControl())),
      hasClock_(new QCheckBox(tr("Play against the clock"), this)), minutes_(new QSpinBox(this)),
      increment_(new QSpinBox(this)),
      playsSets_(new QCheckBox(tr("Play sets of two games, each starting once"), this)) {
    hasClock_->setObjectName("clock");
    hasClock_->setChecked(terms.clock.has_value());
    minutes_->setObjectName("minutes");
    minutes_->setAccessibleName(tr("Time for the game"));
    minutes_->setRange(1, static_cast<int>(TimeControl::longestInitial.count()));
    minutes_->setSuffix(tr(" min each"));
    minutes_->setValue(minutesOf(initial_));
    increment_->setObjectName("increment");
    increment_->setAccessibleName(tr("Time added at each move"));
    increment_->setRange(0, static_cast<int>(TimeControl::longestIncrement.count()));
    increment_->setPrefix("+ ");
    increment_->setSuffix(tr(" s a move"));
    increment_->setValue(static_cast<int>(initial_.increment.count()));
    playsSets_->setObjectName("sets");
    playsSets_->setChecked(terms.playsSets);

    auto* times = new QHBoxLayout;
    for (QSpinBox* box : {minutes_, increment_}) {
        times->addWidget(box);
        box->setVisible(terms.clock.has_value());
        connect(hasClock_, &QCheckBox::toggled, box, &QWidget::setVisible);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(hasClock_);
    column->addLayout(times);
    column->addWidget(playsSets_);
}

MatchTerms MatchTermsField::terms() const {
    TimeControl clock{initial_.initial, std::chrono::seconds(increment_->value())};
    if (minutes_->value() != minutesOf(initial_))
        clock.initial = std::chrono::minutes(minutes_->value());
    return {hasClock_->isChecked() ? std::optional(clock) : std::nullopt, playsSets_->isChecked()};
}

} // namespace quadrille::ui
