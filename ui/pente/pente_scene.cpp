#include "ui/pente/pente_scene.h"

#include "ui/common/painting.h"
#include "ui/common/theme.h"
#include "ui/common/wording.h"
#include "ui/pente/pente_board.h"
#include "ui/pente/stone_art.h"

namespace quadrille::ui {

PenteScene::PenteScene(GameTable& table) : GameScene(table), board_(new PenteBoard(this)) {
    adoptOnlyBoard(board_);
}

void PenteScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Pente board"));
    board_->setState(shownState());
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString PenteScene::instruction() const {
    const pente::State state = shownState();
    if (state.moves.empty())
        return tr("Click the centre to place the first stone.");
    if (pente::isCentreClosed(state))
        return tr("Place this stone outside the marked square.");
    return tr("Make five in a row, or capture five pairs.");
}

QString PenteScene::ending() const {
    const pente::State state = shownState();
    if (const auto side = winner(state.outcome))
        return state.winningLines.empty() ? tally(*side) + '.' : tr("Five in a row.");
    return tr("The board is full.");
}

QString PenteScene::describeMove(std::size_t index) const {
    const std::size_t taken = viewAfter<pente::State>(index + 1).justCaptured.size();
    const QString move = GameScene::describeMove(index);
    return taken == 0 ? move : move + "  ×" + QString::number(taken);
}

bool PenteScene::isStriking(std::size_t index) const {
    return !viewAfter<pente::State>(index + 1).justCaptured.empty();
}

QString PenteScene::tellMove(std::size_t index) const {
    const QString move = GameScene::describeMove(index);
    QStringList taken;
    for (const Cell point : viewAfter<pente::State>(index + 1).justCaptured)
        taken << board_->nameOf(point);
    return taken.isEmpty() ? tr("stone on %1.").arg(move)
                           : tr("stone on %1, capturing %2.")
                                 .arg(move, windowLocale().createSeparatedList(taken));
}

Sound PenteScene::soundOf(std::size_t index) const {
    return isStriking(index) ? Sound::Capture : Sound::Stone;
}

QString PenteScene::sideName(Side side) const {
    return side == Side::First ? tr("White") : tr("Black");
}

void PenteScene::paintToken(QPainter& painter, Side side) const {
    paintStone(painter, {0.48, 0.47}, 0.42, side);
}

QString PenteScene::tally(Side side) const {
    return tr("%n pair(s) captured", nullptr, shownState().captured[side] / 2);
}

void PenteScene::paintTally(QPainter& painter, const QRectF& strip, Side side) const {
    const pente::State state = shownState();
    const int pairs = state.captured[side] / 2;
    const int pairsToWin = state.rules.capturedStonesToWin / 2;
    const QString count = QString("%1/%2").arg(pairs).arg(pairsToWin);
    painter.setPen(theme().mutedInk);
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, count);

    const int hollows = std::max(pairs, pairsToWin);
    const double pitch =
        (strip.width() - painter.fontMetrics().horizontalAdvance(count) - 4) / hollows;
    const double radius = std::min(pitch / 4.9, strip.height() / 2.6);
    for (int pair = 0; pair < hollows; ++pair) {
        const QPointF centre(strip.left() + pair * pitch + 2.25 * radius, strip.center().y());
        const QPointF half(2.25 * radius, 1.25 * radius);
        painter.setPen(theme().border);
        painter.setBrush(theme().window);
        painter.drawRoundedRect(QRectF(centre - half, centre + half), half.y(), half.y());
        if (pair < pairs)
            for (const double offset : {-radius, radius})
                paintStone(painter, centre + QPointF(offset, 0), radius * 0.98, opponent(side));
    }
}

} // namespace quadrille::ui
