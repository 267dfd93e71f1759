#include "ui/pente/pente_scene.h"

#include "core/lines/move_effects.h"
#include "core/pente/variants.h"
#include "ui/pente/pente_board.h"
#include "ui/pente/sounds.h"
#include "ui/pente/stone_art.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {

PenteScene::PenteScene(Record record) : GameScene(std::move(record)), board_(new PenteBoard(this)) {
    setOnlyBoard(board_);
}

void PenteScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Pente board"));
    board_->setState(shownState());
    board_->setPlayable(acceptsMoves());
    board_->animate(animated);
}

QString PenteScene::instruction() const {
    const Choice& variant = pente::variantOf(tree().options()).choice;
    return variant.id == "pente" || variant.id == "casual"
               ? task()
               : translated(variant.name) + " · " + task();
}

QString PenteScene::task() const {
    const lines::State state = shownState();
    switch (pente::phaseOf(state)) {
    case pente::Phase::Arrange:
        return (state.toMove == Colour::First
                    ? tr("Place stone %1 of %2, a white one. Keep it fair: "
                         "your opponent chooses the colours.")
                    : tr("Place stone %1 of %2, a black one. Keep it fair: "
                         "your opponent chooses the colours."))
            .arg(state.moves.size() + 1)
            .arg(pente::stonesAtNextChoice(state));
    case pente::Phase::Choose:
        return state.toMove == Colour::First ? tr("Choose your colour. White plays next.")
                                             : tr("Choose your colour. Black plays next.");
    case pente::Phase::ChooseOrAdd:
        return tr("Choose your colour, or place two more stones and let your opponent choose.");
    case pente::Phase::Play:
        break;
    }
    if (state.moves.empty() && !state.isSetUp)
        return tr("Click the centre to place the first stone.");
    if (lines::isCentreClosed(state))
        return tr("Place this stone outside the marked area.");
    if (lines::hasFullRow(state.stones, state.rules, opponent(state.toMove)))
        return tr("Break that five by a capture, or it wins.");
    if (const Node& node = tree().node(shownNode());
        node.ply > 2 && (isChoice(shownNode()) || isChoice(node.parent)))
        return state.toMove == Colour::First ? tr("The colours are chosen: you play White.")
                                             : tr("The colours are chosen: you play Black.");
    return state.rules.capturesOnlyPairs() ? tr("Make five in a row, or capture five pairs.")
                                           : tr("Make five in a row, or capture %1 stones.")
                                                 .arg(state.rules.capturedStonesToWin);
}

std::vector<std::string> PenteScene::choices() const {
    const pente::Phase task = pente::phaseOf(shownState());
    if (task == pente::Phase::Choose || task == pente::Phase::ChooseOrAdd)
        return {"white", "black"};
    return {};
}

QString PenteScene::nameOf(const std::string& move) const {
    if (move == "white" || move == "black")
        return move == "white" ? tr("White") : tr("Black");
    return GameScene::nameOf(move);
}

bool PenteScene::isChoice(NodeId node) const {
    return viewAt<lines::State>(tree().node(node).parent).moves.size() ==
           viewAt<lines::State>(node).moves.size();
}

QString PenteScene::ending() const {
    const lines::State state = shownState();
    if (const auto seat = winner(pente::bySeat(state, state.outcome)))
        return state.winningLines.empty() ? tally(*seat) + '.' : tr("Five in a row.");
    return tr("The board is full.");
}

QString PenteScene::describeMove(NodeId node) const {
    const auto after = viewAt<lines::State>(node);
    QString move = GameScene::describeMove(node);
    for (const auto& [sign, stones] :
         {std::pair{"  ×", &after.justCaptured}, {"  −", &after.justPoofed}})
        if (!stones->empty() && !isChoice(node))
            move += sign + QString::number(stones->size());
    return move;
}

bool PenteScene::isHighlighted(NodeId node) const {
    return describeMove(node) != GameScene::describeMove(node);
}

QString PenteScene::spokenMove(NodeId node) const {
    const QString move = GameScene::describeMove(node);
    if (isChoice(node))
        return tr("takes %1.").arg(move);
    const auto listOf = [this](const std::vector<Cell>& points) {
        QStringList names;
        for (const Cell point : points)
            names << board_->nameOf(point);
        return windowLocale().createSeparatedList(names);
    };
    const auto after = viewAt<lines::State>(node);
    const QString told =
        after.justCaptured.empty()
            ? tr("stone on %1.").arg(move)
            : tr("stone on %1, capturing %2.").arg(move, listOf(after.justCaptured));
    return after.justPoofed.empty()
               ? told
               : told + ' ' + tr("Lost in a bracket: %1.").arg(listOf(after.justPoofed));
}

Sound PenteScene::soundOf(NodeId node) const {
    return stoneSound(isHighlighted(node));
}

QString PenteScene::roleOf(Seat seat) const {
    if (const lines::State state = shownState(); phaseOf(state) == pente::Phase::Play)
        return colourOf(state, seat) == Colour::First ? tr("White") : tr("Black");
    return seat == Seat::First ? tr("Opens") : tr("Chooses");
}

void PenteScene::paintToken(QPainter& painter, Seat seat) const {
    if (const lines::State state = shownState(); phaseOf(state) == pente::Phase::Play)
        paintStone(painter, {0.48, 0.47}, 0.42, colourOf(state, seat));
    else
        paintBothStones(painter);
}

int PenteScene::stonesTakenBy(Seat seat) const {
    const lines::State state = shownState();
    return state.captured[pente::colourOf(state, seat)];
}

QString PenteScene::tally(Seat seat) const {
    return shownState().rules.capturesOnlyPairs()
               ? tr("%n pair(s) captured", nullptr, stonesTakenBy(seat) / 2)
               : tr("%n stone(s) captured", nullptr, stonesTakenBy(seat));
}

// Five hollows hold what it takes to win.
void PenteScene::paintTally(QPainter& painter, const QRectF& strip, Seat seat) const {
    const lines::State state = shownState();
    const int stones = stonesTakenBy(seat);
    const int toWin = state.rules.capturedStonesToWin;
    const int unit = state.rules.capturesOnlyPairs() ? 2 : 1;
    const QString count = QString("%1/%2").arg(stones / unit).arg(toWin / unit);
    painter.setPen(theme().mutedInk);
    painter.drawText(strip, Qt::AlignRight | Qt::AlignVCenter, count);

    const int perHollow = toWin / 5;
    const int hollows = std::max(5, (stones + perHollow - 1) / perHollow);
    const double pitch =
        (strip.width() - painter.fontMetrics().horizontalAdvance(count) - 4) / hollows;
    const double radius = std::min(pitch / (2 * perHollow + 0.9), strip.height() / 2.6);
    const Colour victim = opponent(pente::colourOf(state, seat));
    for (int hollow = 0; hollow < hollows; ++hollow) {
        const QRectF dish(strip.left() + hollow * pitch, strip.center().y() - 1.25 * radius,
                          (2 * perHollow + 0.5) * radius, 2.5 * radius);
        painter.setPen(theme().border);
        painter.setBrush(theme().window);
        painter.drawRoundedRect(dish, dish.height() / 2, dish.height() / 2);
        for (int place = 0; place < std::min(perHollow, stones - hollow * perHollow); ++place)
            paintStone(painter, {dish.left() + (1.25 + 2 * place) * radius, dish.center().y()},
                       radius * 0.98, victim);
    }
}

} // namespace quadrille::ui
