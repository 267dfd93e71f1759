#include "ui/analysis/step_controls.h"

#include "core/game/game_tree.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace quadrille::ui {
namespace {

constexpr int allTheWay = maxNodes;

} // namespace

StepControls::StepControls(QWidget* parent)
    : QWidget(parent), first_(addButton("first", -allTheWay)), previous_(addButton("previous", -1)),
      play_(pageButton("playBack", this)), next_(addButton("next", 1)),
      last_(addButton("last", allTheWay)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QPushButton* button : {first_, previous_, play_, next_, last_}) {
        button->setMinimumWidth(button == play_ ? 0 : 30);
        row->addWidget(button, 1);
    }
    autoplay_.setInterval(800);
    connect(&autoplay_, &QTimer::timeout, this, [this] { emit stepRequested(1); });
    connect(play_, &QPushButton::clicked, this, &StepControls::toggleAutoplay);
}

QPushButton* StepControls::addButton(const QString& name, int plies) {
    QPushButton* button = pageButton(name, this);
    connect(button, &QPushButton::clicked, this, [this, plies] {
        stopAutoplay();
        emit stepRequested(plies);
    });
    return button;
}

void StepControls::setPlace(bool isAtStart, bool isAtEnd) {
    isAtEnd_ = isAtEnd;
    play_->setEnabled(!isAtStart || !isAtEnd);
    if (isAtEnd)
        autoplay_.stop();
    nameButtons();
}

void StepControls::stopAutoplay() {
    autoplay_.stop();
    nameButtons();
}

void StepControls::toggleAutoplay() {
    if (autoplay_.isActive()) {
        stopAutoplay();
        return;
    }
    autoplay_.start();
    emit stepRequested(isAtEnd_ ? -allTheWay : 1);
}

void StepControls::nameButtons() {
    for (const auto& [button, sign, words] : {std::tuple{first_, "⇤", tr("Start")},
                                              {previous_, "←", tr("Previous move")},
                                              {next_, "→", tr("Next move")},
                                              {last_, "⇥", tr("End")}}) {
        button->setText(sign);
        button->setAccessibleName(words);
        button->setToolTip(words);
    }
    play_->setText(autoplay_.isActive() ? tr("Pause") : tr("Autoplay"));
}

} // namespace quadrille::ui
