#include "ui/pages/watch_controls.h"

#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QSlider>

namespace quadrille::ui {
namespace {
constexpr std::array paceInMilliseconds{2000, 1100, 550, 250, 100, 20};
} // namespace

WatchControls::WatchControls(LocalTable& table, QWidget* parent)
    : QWidget(parent), table_(table), pause_(pageButton("pause", this)),
      step_(pageButton("step", this)), speedLabel_(new QLabel(this)),
      speed_(new QSlider(Qt::Horizontal, this)) {
    speed_->setObjectName("speed");
    speed_->setRange(0, paceInMilliseconds.size() - 1);
    speed_->setPageStep(1);
    speed_->setValue(2);
    speedLabel_->setBuddy(speed_);

    auto* speedRow = new QHBoxLayout;
    speedRow->addWidget(speedLabel_);
    speedRow->addWidget(speed_);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pause_, 0, 0);
    layout->addWidget(step_, 0, 1);
    layout->addLayout(speedRow, 1, 0, 1, 2);

    connect(pause_, &QPushButton::clicked, this, [this] { table_.setPaused(!table_.isPaused()); });
    connect(step_, &QPushButton::clicked, this, [this] { table_.step(); });
    connect(speed_, &QSlider::valueChanged, this, [this](int notch) {
        table_.setWatchDelay(std::chrono::milliseconds(paceInMilliseconds.at(notch)));
    });
    connect(speed_, &QSlider::actionTriggered, this,
            [this] { emit speedChosen(speed_->sliderPosition()); });
}

void WatchControls::setSpeed(int notch) {
    speed_->setValue(notch);
}

void WatchControls::refresh() {
    setVisible(table_.record().humanCount() == 0);
    pause_->setText(table_.isPaused() ? tr("Play") : tr("Pause"));
    step_->setText(tr("Step"));
    speedLabel_->setText(tr("Speed"));
    pause_->setEnabled(!table_.tree().isOver());
    step_->setEnabled(!table_.tree().isOver());
}

} // namespace quadrille::ui
