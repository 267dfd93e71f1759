#include "ui/morpion/morpion_scene.h"

#include "ui/morpion/morpion_board.h"
#include "ui/morpion/pen_art.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

MorpionScene::MorpionScene(GameTable& table) : GameScene(table), board_(new MorpionBoard(this)) {
    setOnlyBoard(board_);
}

// A human who plays the computer has the crosses, whoever starts. On the network, both
// screens must agree.
Side MorpionScene::crosses() const {
    return table().record().hasRemoteSeat() ? Side::First : homeSide(table().record());
}

void MorpionScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Morpion board"));
    board_->setState(viewAfter<morpion::State>(shownSteps()), crosses());
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString MorpionScene::instruction() const {
    const QString action = table().match().position().toMove() == crosses()
                               ? tr("Click an empty square to draw a cross.")
                               : tr("Click an empty square to draw a circle.");
    const int row = viewAfter<morpion::State>(0).rules.rowToWin;
    return row == 3 ? action : action + ' ' + tr("It takes %1 in a row to win.").arg(row);
}

QString MorpionScene::ending() const {
    const int row = viewAfter<morpion::State>(0).rules.rowToWin;
    const std::array rows{tr("Three in a row."), tr("Four in a row."), tr("Five in a row.")};
    return table().match().outcome() == Outcome::Draw ? tr("The grid is full.") : rows.at(row - 3);
}

QString MorpionScene::spokenMove(std::size_t index) const {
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
