#include "ui/naval/sea_layout.h"

#include <QBoxLayout>
#include <QPushButton>

namespace quadrille::ui {

SeaLayout::SeaLayout(QWidget& owner, std::array<SeaBoard*, 2> seas,
                     std::initializer_list<QPushButton*> buttons)
    : owner_(owner), seas_(seas), seaRow_(new QHBoxLayout), buttonRoom_(new QSpacerItem(0, 0)) {
    seaRow_->setSpacing(0);
    for (SeaBoard* sea : seas_)
        seaRow_->addWidget(sea);
    auto* buttonRow = new QHBoxLayout;
    buttonRow->setSpacing(8);
    buttonRow->addSpacerItem(buttonRoom_);
    for (QPushButton* button : buttons)
        buttonRow->addWidget(button_ = button);
    buttonRow->addStretch();

    auto* layout = new QVBoxLayout(&owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(seaRow_, 1);
    layout->addLayout(buttonRow);
}

int SeaLayout::boardWidthIn(QSize room) const {
    return std::min(room.width() / (seas_[0]->isHidden() ? 1 : 2),
                    room.height() - seas_[1]->captionHeight(true));
}

bool SeaLayout::suitsStacking() const {
    const Size sea = seas_[1]->boardSize();
    const QMargins captions = seas_[1]->contentsMargins();
    const auto cellIn = [&](int wide, int high) {
        return std::min(wide / (sea.columns + 2.0),
                        (high - captions.top() - captions.bottom()) / (sea.rows + 2.0));
    };
    const int room = owner_.height() - button_->sizeHint().height();
    return cellIn(owner_.width(), room / 2) > 1.2 * cellIn(owner_.width() / 2, room);
}

void SeaLayout::arrange(const QWidget* busy) {
    const int width = owner_.width();
    const int line = owner_.fontMetrics().height();
    const int buttonHeight = button_->sizeHint().height();
    // The captions and the buttons' row give way when they would take more from a small chart than
    // its width does.
    const int chartHeight = owner_.height() - buttonHeight - seas_[1]->captionHeight(false);
    const bool isCompact =
        chartHeight < std::min(width / (seas_[0]->isHidden() ? 1 : 2), 18 * line);
    for (SeaBoard* sea : seas_)
        sea->setCompact(isCompact);
    buttonRoom_->changeSize(0, isCompact || seas_[0]->isHidden() ? 0 : buttonHeight + 2,
                            QSizePolicy::Expanding, QSizePolicy::Fixed);
    owner_.layout()->invalidate();
    const int cellsAcross = 2 * (seas_[1]->boardSize().columns + 3);
    const bool isStacked = suitsStacking();
    seaRow_->setDirection(isStacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const bool isTight = !isStacked && width < cellsAcross * 3 * line / 2 &&
                         seas_[1]->contentsRect().height() > 0.56 * width;
    // One pixel more for either sea could give it larger cells.
    seaRow_->setContentsMargins(0, 0, width % 2, 0);
    for (SeaBoard* sea : seas_)
        seaRow_->setStretchFactor(sea, isTight && sea == busy ? 3 : 2);
}

} // namespace quadrille::ui
