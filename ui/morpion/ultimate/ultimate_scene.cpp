#include "ui/morpion/ultimate/ultimate_scene.h"

#include "ui/morpion/pen_art.h"
#include "ui/morpion/sounds.h"
#include "ui/morpion/ultimate/ultimate_board.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"

namespace quadrille::ui {

UltimateScene::UltimateScene(Record record)
    : GameScene(std::move(record)), board_(new UltimateBoard(this)) {
    setOnlyBoard(board_);
}

// A human who plays the computer has the crosses, whoever starts. On the network, both screens must
// agree.
Seat UltimateScene::crosses() const {
    return record().hasRemotePlayer() ? Seat::First : homeSeat(record());
}

void UltimateScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Ultimate tic-tac-toe board"));
    board_->setState(shownState(), static_cast<Colour>(crosses()));
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString UltimateScene::reminder() const {
    const auto grid = forcedGrid(shownState());
    return grid ? tr("Play in %1.").arg(translated(ultimate::nameOfGrid(*grid)))
                : tr("Play in any open grid.");
}

QString UltimateScene::instruction() const {
    constexpr std::size_t movesToLearnFrom = 8;
    const ultimate::State state = shownState();
    if (state.moves.empty())
        return tr("Play anywhere. Your square sends your opponent to the grid in the same place.");
    if (!forcedGrid(state))
        return tr("You are sent to a closed grid, so play in any open one.");
    if (state.moves.size() >= movesToLearnFrom)
        return reminder();
    return reminder() + ' ' + tr("Three in a row win a grid, and three grids in a row the game.");
}

std::optional<Cell> UltimateScene::gridWonBy(NodeId node) const {
    if (node == NodeId::Root || tree().node(node).termination)
        return std::nullopt;
    const auto state = viewAt<ultimate::State>(node);
    const Cell grid = ultimate::gridOf(state.moves.back());
    return winner(state.grids[grid]) ? std::optional(grid) : std::nullopt;
}

std::optional<News> UltimateScene::newsAt(NodeId node) const {
    if (!gridWonBy(node))
        return std::nullopt;
    return newsOf(tree().node(node).seat, tr("Grid won!"), tr("Grid lost"));
}

QString UltimateScene::ending() const {
    const ultimate::State state = shownState();
    if (winningLine(state))
        return tr("Three grids in a row.");
    const auto [fewer, more] =
        std::minmax({state.gridsWonBy(Colour::First), state.gridsWonBy(Colour::Second)});
    return tr("Every grid is closed, so their count decides: %1 to %2.").arg(more).arg(fewer);
}

BoardMarks UltimateScene::moveNumbers() const {
    const ultimate::State state = shownState();
    BoardMarks marks;
    for (int number = 1; const Cell square : state.moves) {
        marks.push_back({BoardMark::Shape::MoveNumber, square,
                         phrase("Marks", "move %1").with(number), number, *state.marks[square]});
        ++number;
    }
    return marks;
}

QString UltimateScene::spokenMove(NodeId node) const {
    const QString mark =
        (tree().node(node).seat == crosses() ? tr("cross on %1.") : tr("circle on %1."))
            .arg(describeMove(node));
    const auto grid = gridWonBy(node);
    return grid ? mark + ' ' + tr("It wins %1.").arg(translated(ultimate::nameOfGrid(*grid)))
                : mark;
}

Sound UltimateScene::soundOf(NodeId node) const {
    return tree().node(node).seat == crosses() ? crossSound() : circleSound();
}

QString UltimateScene::roleOf(Seat seat) const {
    return seat == crosses() ? tr("Crosses") : tr("Circles");
}

void UltimateScene::paintToken(QPainter& painter, Seat seat) const {
    (seat == crosses() ? paintCross : paintCircle)(painter, {-0.2, -0.2, 1.4, 1.4}, 4, 1);
}

QString UltimateScene::tally(Seat seat) const {
    return tr("Grids won: %1").arg(shownState().gridsWonBy(static_cast<Colour>(seat)));
}

void UltimateScene::paintTally(QPainter& painter, const QRectF& strip, Seat seat) const {
    painter.setPen(theme().mutedInk);
    painter.drawText(strip, Qt::AlignVCenter, tally(seat));
    const double side = strip.height();
    for (int won = shownState().gridsWonBy(static_cast<Colour>(seat)); won > 0; --won)
        paintInto(painter, {strip.right() - (0.3 + 0.7 * won) * side, strip.top(), side, side},
                  [&](QPainter& unit) { paintToken(unit, seat); });
}

} // namespace quadrille::ui
