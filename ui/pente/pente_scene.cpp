#include "ui/pente/pente_scene.h"

#include "core/lines/move_effects.h"
#include "core/lines/opening.h"
#include "core/pente/variants.h"
#include "ui/lines/stone_art.h"
#include "ui/lines/stone_board.h"
#include "ui/lines/stone_sound.h"
#include "ui/text/wording.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {

PenteScene::PenteScene(Record record)
    : LinesScene(std::move(record)), board_(new StoneBoard(this)) {
    setOnlyBoard(board_);
}

void PenteScene::refresh(bool animated) {
    board_->setAccessibleName(tr("Pente board"));
    board_->setState(shownState());
    const auto human = loneHuman(record().players);
    board_->setViewer(human ? std::optional(pente::colourOf(shownState(), *human)) : std::nullopt);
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
    if (QString opening = openingTask(); !opening.isEmpty())
        return opening;
    const lines::State state = shownState();
    if (state.moves.empty() && state.rules.opening != lines::Opening::Free)
        return tr("Click the centre to place the first stone.");
    if (lines::isCentreClosed(state))
        return tr("Starting is a big advantage, so this stone must go outside the marked area.");
    if (lines::hasFullRow(state.stones, state.rules, opponent(state.toMove)))
        return tr("Break that five by a capture, or it wins.");

    constexpr std::size_t earlyMoves = 8;
    if (state.rules.capturesOnlyPairs() && state.moves.size() < earlyMoves && !state.isSetUp)
        return tr("Make five in a row, or capture five pairs by closing each in between two of "
                  "your stones.");
    return state.rules.capturesOnlyPairs() ? tr("Make five in a row, or capture five pairs.")
                                           : tr("Make five in a row, or capture %1 stones.")
                                                 .arg(state.rules.capturedStonesToWin);
}

// The first capture of a game comes with its rule, for someone who has never seen one.
QString PenteScene::reminder() const {
    const lines::State state = shownState();
    if (lines::hasFullRow(state.stones, state.rules, opponent(state.toMove)))
        return task();
    const bool isFirst = state.captured.first + state.captured.second == 2;
    return isFirst && state.rules.capturesOnlyPairs()
               ? tr("A pair closed in at both ends is taken. Five pairs win.")
               : QString();
}

std::optional<News> PenteScene::newsAt(NodeId node) const {
    const auto after = viewAt<lines::State>(node);
    if (!isHighlighted(node))
        return std::nullopt;
    const bool isPoof = after.justCaptured.empty();
    const auto stones = static_cast<int>((isPoof ? after.justPoofed : after.justCaptured).size());
    const Seat gainer = isPoof ? opponent(tree().node(node).seat) : tree().node(node).seat;
    if (after.rules.capturesOnlyPairs())
        return newsOf(gainer, tr("%n pair(s) captured!", nullptr, stones / 2),
                      tr("You lose %n pair(s)", nullptr, stones / 2));
    return newsOf(gainer, tr("%n stone(s) captured!", nullptr, stones),
                  tr("You lose %n stone(s)", nullptr, stones));
}

QString PenteScene::ending() const {
    const lines::State state = shownState();
    if (const auto seat = winner(pente::bySeat(state, state.outcome)))
        return state.winningLines.empty() ? tally(*seat) + '.' : tr("Five in a row.");
    return tr("The board is full.");
}

QString PenteScene::describeMove(NodeId node) const {
    const auto after = viewAt<lines::State>(node);
    QString move = LinesScene::describeMove(node);
    for (const auto& [sign, stones] :
         {std::pair{"  ×", &after.justCaptured}, {"  −", &after.justPoofed}})
        if (!stones->empty() && !isChoice(node))
            move += sign + QString::number(stones->size());
    return move;
}

bool PenteScene::isHighlighted(NodeId node) const {
    return describeMove(node) != LinesScene::describeMove(node);
}

QString PenteScene::spokenMove(NodeId node) const {
    const QString move = LinesScene::describeMove(node);
    if (isChoice(node))
        return LinesScene::spokenMove(node);
    const auto listOf = [this](const std::vector<Cell>& points) {
        QStringList names;
        for (const Cell point : points)
            names << board_->nameOf(point);
        return QLocale().createSeparatedList(names);
    };
    const auto after = viewAt<lines::State>(node);
    const QString told =
        after.justCaptured.empty()
            ? LinesScene::spokenMove(node)
            : tr("stone on %1, capturing %2.").arg(move, listOf(after.justCaptured));
    return after.justPoofed.empty()
               ? told
               : told + ' ' + tr("Lost in a bracket: %1.").arg(listOf(after.justPoofed));
}

Sound PenteScene::soundOf(NodeId node) const {
    return stoneSound(isHighlighted(node));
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
    const StoneKind victim = stoneOf(state.rules, opponent(pente::colourOf(state, seat)));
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
