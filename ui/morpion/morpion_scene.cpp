#include "ui/morpion/morpion_scene.h"

#include "core/lines/opening.h"
#include "core/lines/renju.h"
#include "ui/lines/stone_sound.h"
#include "ui/morpion/morpion_board.h"
#include "ui/morpion/pen_art.h"
#include "ui/morpion/pieces.h"
#include "ui/morpion/sounds.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

MorpionScene::MorpionScene(Record record)
    : LinesScene(std::move(record)), board_(new MorpionBoard(this)) {
    setOnlyBoard(board_);
}

// A human who plays the computer has the crosses, whoever starts, unless they stand for Black. On
// the network, both screens must agree.
Colour MorpionScene::crosses() const {
    const lines::State state = shownState();
    return record().hasRemotePlayer() || namesColours(state.rules)
               ? Colour::First
               : colourOf(state, homeSeat(record()));
}

bool MorpionScene::isCross(NodeId node) const {
    return viewAt<lines::State>(tree().node(node).parent).toMove == crosses();
}

void MorpionScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Morpion board"));
    board_->setLook(usesStones(shownState().rules), crosses());
    board_->setState(shownState());
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

// A foul would lose at once, so it is refused while there is any other move.
void MorpionScene::choose(Cell square) {
    const lines::State state = shownState();
    const std::string name = formatMove(state.rules, square);
    if (acceptsMoves() && state.stones[square])
        emit refused(
            translated((usesStones(state.rules) ? phrase("Pente", "There is already a stone on %1.")
                                                : phrase("Morpion", "%1 is already marked."))
                           .with(name)));
    else if (acceptsMoves() && foulAt(state, square) && forbiddenPoints(state) != legalMoves(state))
        emit refused(tr("Black may not play on %1: it would make %2.")
                         .arg(QString::fromStdString(name),
                              translated(lines::nameOf(*foulAt(state, square)))));
    else
        LinesScene::choose(square);
}

QString MorpionScene::goal() const {
    const lines::State state = shownState();
    if (mayDrawByPassing(state))
        return tr("Your opponent has passed. If you pass too, the game is drawn.");
    if (!forbiddenPoints(state).empty())
        return tr("The marked points are forbidden to Black.");
    if (state.rules.mustBeExact(state.toMove))
        return tr("It takes exactly five in a row to win.");
    return state.rules.rowToWin == 3 ? QString()
                                     : tr("It takes %1 in a row to win.").arg(state.rules.rowToWin);
}

QString MorpionScene::instruction() const {
    const lines::State state = shownState();
    if (const QString task = openingTask(); !task.isEmpty())
        return usesStones(state.rules) ? task : task + ' ' + tr("The crosses are Black.");
    const QString onPaper = state.toMove == crosses()
                                ? tr("Click an empty square to draw a cross.")
                                : tr("Click an empty square to draw a circle.");
    return QString(
               (usesStones(state.rules) ? tr("Click an empty point to place a stone.") : onPaper) +
               ' ' + goal())
        .trimmed();
}

bool MorpionScene::isShortGame() const {
    return morpion::isSmall(shownState().rules);
}

QString MorpionScene::ending() const {
    lines::State state = shownState();
    if (state.outcome == ColourOutcome::Draw)
        return state.passes == 2 ? tr("Both players passed.") : tr("The grid is full.");
    if (state.outcome != ColourOutcome::Undecided && state.winningLines.empty()) {
        state.stones[state.moves.back()].reset();
        return tr("Black made %1, which is forbidden.")
            .arg(translated(lines::nameOf(*lines::foulAt(state.stones, state.moves.back()))));
    }
    const std::array rows{tr("Three in a row."), tr("Four in a row."), tr("Five in a row.")};
    return rows.at(state.rules.rowToWin - 3);
}

QString MorpionScene::spokenMove(NodeId node) const {
    if (usesStones(shownState().rules) || !isIdentifyingMove(tree(), node))
        return LinesScene::spokenMove(node);
    return (isCross(node) ? tr("cross on %1.") : tr("circle on %1.")).arg(describeMove(node));
}

Sound MorpionScene::soundOf(NodeId node) const {
    if (usesStones(shownState().rules))
        return stoneSound(false);
    return isCross(node) ? crossSound() : circleSound();
}

QString MorpionScene::roleOf(Seat seat) const {
    const lines::State state = shownState();
    if (usesStones(state.rules) || namesColours(state.rules))
        return LinesScene::roleOf(seat);
    return sideOf(colourOf(state, seat));
}

QString MorpionScene::sideOf(Colour colour) const {
    if (const lines::Rules rules = shownState().rules; usesStones(rules) || namesColours(rules))
        return LinesScene::sideOf(colour);
    return colour == crosses() ? tr("Crosses") : tr("Circles");
}

void MorpionScene::paintToken(QPainter& painter, Seat seat) const {
    const lines::State state = shownState();
    if (usesStones(state.rules))
        LinesScene::paintToken(painter, seat);
    else if (!haveColours(state))
        paintCrossAndCircle(painter);
    else
        (colourOf(state, seat) == crosses() ? paintCross
                                            : paintCircle)(painter, {-0.2, -0.2, 1.4, 1.4}, 4, 1);
}

} // namespace quadrille::ui
