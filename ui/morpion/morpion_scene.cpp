#include "ui/morpion/morpion_scene.h"

#include "core/lines/opening.h"
#include "ui/morpion/morpion_board.h"
#include "ui/morpion/pen_art.h"
#include "ui/morpion/sounds.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

MorpionScene::MorpionScene(Record record)
    : GameScene(std::move(record)), board_(new MorpionBoard(this)) {
    setOnlyBoard(board_);
}

// A human who plays the computer has the crosses, whoever starts. On the network, both
// screens must agree.
Seat MorpionScene::crosses() const {
    return record().hasRemotePlayer() ? Seat::First : homeSeat(record());
}

void MorpionScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Morpion board"));
    const auto state = viewAt<morpion::State>(shownNode());
    board_->setState(state, colourOf(state, crosses()));
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString MorpionScene::instruction() const {
    const QString action = tree().position().toMove() == crosses()
                               ? tr("Click an empty square to draw a cross.")
                               : tr("Click an empty square to draw a circle.");
    const int row = viewAt<morpion::State>(NodeId::Root).rules.rowToWin;
    return row == 3 ? action : action + ' ' + tr("It takes %1 in a row to win.").arg(row);
}

QString MorpionScene::ending() const {
    const int row = viewAt<morpion::State>(NodeId::Root).rules.rowToWin;
    const std::array rows{tr("Three in a row."), tr("Four in a row."), tr("Five in a row.")};
    return tree().outcome() == Outcome::Draw ? tr("The grid is full.") : rows.at(row - 3);
}

QString MorpionScene::spokenMove(NodeId node) const {
    return (tree().node(node).seat == crosses() ? tr("cross on %1.") : tr("circle on %1."))
        .arg(describeMove(node));
}

Sound MorpionScene::soundOf(NodeId node) const {
    return tree().node(node).seat == crosses() ? crossSound() : circleSound();
}

QString MorpionScene::roleOf(Seat seat) const {
    return seat == crosses() ? tr("Crosses") : tr("Circles");
}

void MorpionScene::paintToken(QPainter& painter, Seat seat) const {
    (seat == crosses() ? paintCross : paintCircle)(painter, {-0.2, -0.2, 1.4, 1.4}, 4, 1);
}

} // namespace quadrille::ui
