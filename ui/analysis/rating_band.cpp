#include "ui/analysis/rating_band.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace quadrille::ui {
namespace {

/// Its first step goes to a usual rating, and typing replaces the words that stand for none.
class RatingBox : public QSpinBox {
public:
    RatingBox(const QString& name, QWidget* parent) : QSpinBox(parent) {
        setObjectName(name);
        setRange(0, 4000);
        setSingleStep(100);
        setMinimumWidth(fontMetrics().horizontalAdvance("0000") + 30);
    }

    void stepBy(int steps) override {
        constexpr int usualRating = 1500;
        if (value() == 0 && steps > 0)
            setValue(usualRating);
        else
            QSpinBox::stepBy(steps);
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        QSpinBox::focusInEvent(event);
        QTimer::singleShot(0, this, &QSpinBox::selectAll);
    }
    void fixup(QString& input) const override {
        if (input.isEmpty())
            input = "0";
    }
};

} // namespace

RatingBand::RatingBand(QWidget* parent)
    : QWidget(parent), lowest_(new RatingBox("lowestRating", this)),
      highest_(new RatingBox("highestRating", this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QSpinBox* box : {lowest_, highest_}) {
        row->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, &RatingBand::changed);
    }
    setFocusProxy(lowest_);
}

void RatingBand::retranslate() {
    for (const auto& [box, open, name] : {std::tuple{lowest_, tr("min."), tr("Lowest rating")},
                                          {highest_, tr("max."), tr("Highest rating")}}) {
        if (box->specialValueText() != open)
            box->setSpecialValueText(open);
        box->setAccessibleName(name);
        box->setToolTip(name);
    }
}

void RatingBand::applyTo(library::Filter& filter) const {
    filter.lowestRating = lowest_->value();
    filter.highestRating = highest_->value();
}

void RatingBand::takeFrom(const library::Filter& filter) {
    lowest_->setValue(filter.lowestRating);
    highest_->setValue(filter.highestRating);
}

} // namespace quadrille::ui
