#include "ui/morpion/morpion_scene.h"

#include "ui/common/wording.h"
#include "ui/morpion/morpion_board.h"
#include "ui/morpion/pen_art.h"

namespace quadrille::ui {

MorpionScene::MorpionScene(GameTable& table) : GameScene(table), board_(new MorpionBoard(this)) {
    adoptOnlyBoard(board_);
}

// A human who plays the computer has the crosses, whoever starts.
Side MorpionScene::crosses() const {
    return homeSide(table().record());
}

void MorpionScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Morpion board"));
    board_->setState(viewAfter<morpion::State>(shownSteps()), crosses());
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString MorpionScene::instruction() const {
    return table().match().position().toMove() == crosses()
               ? tr("Click an empty square to draw a cross.")
               : tr("Click an empty square to draw a circle.");
}

QString MorpionScene::ending() const {
    return table().match().outcome() == Outcome::Draw ? tr("The grid is full.")
                                                      : tr("Three in a row.");
}

QString MorpionScene::tellMove(std::size_t index) const {
    return (moverOf(index) == crosses() ? tr("cross on %1.") : tr("circle on %1."))
        .arg(describeMove(index));
}

Sound MorpionScene::soundOf(std::size_t index) const {
    return moverOf(index) == crosses() ? Sound::Cross : Sound::Circle;
}

QString MorpionScene::sideName(Side side) const {
    return side == crosses() ? tr("Crosses") : tr("Circles");
}

void MorpionScene::paintToken(QPainter& painter, Side side) const {
    (side == crosses() ? paintCross : paintCircle)(painter, {-0.2, -0.2, 1.4, 1.4}, 4, 1);
}

} // namespace quadrille::ui
