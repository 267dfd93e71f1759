#include "ui/naval/sea_board.h"

#include "core/naval/notation.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/island_art.h"
#include "ui/naval/sea_words.h"
#include "ui/naval/ship_art.h"
#include "ui/theme/control_art.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"
#include "ui/widgets/keyboard_layout.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <numeric>

namespace quadrille::ui {
namespace {

using naval::Mark;

const naval::Ship* shipOn(Cell cell, const naval::Fleet& fleet) {
    const auto ship =
        std::ranges::find_if(fleet, [&](const naval::Ship& each) { return each.covers(cell); });
    return ship == fleet.end() ? nullptr : &*ship;
}

} // namespace

SeaBoard::SeaBoard(QWidget* parent) : BoardWidget(parent) {
    setCompact(false);
}

int SeaBoard::captionHeight(bool isCompact) const {
    return (isCompact ? 5 : 11) * fontMetrics().height() / 2 + 4;
}

void SeaBoard::setCompact(bool isCompact) {
    isCompact_ = isCompact;
    const int bottom = rosterHeight() + (isCompact ? 0 : fontMetrics().height());
    setContentsMargins(0, captionHeight(isCompact) - bottom, 0, bottom);
}

void SeaBoard::setContent(Content content) {
    // While a fleet is arranged, the cursor rests on its ships.
    if (content_.draft && !content.draft)
        resetCursor();
    content_ = std::move(content);
    const Size sea = content_.rules.sea;
    setBoardSize(sea, 0.32 + 0.042 * std::max(sea.rows, sea.columns));
    setAccessibleName(content_.title);
    const naval::Shots& shots = content_.chart.lastShots();
    setAccessibleDescription(shots.empty() ? content_.curtain : announceShots(shots));
    contentChanged();
}

QString SeaBoard::stateOf(Cell cell) const {
    if (!content_.curtain.isEmpty())
        return tr("hidden");
    if (std::ranges::count(content_.targets, cell) > 0)
        return tr("target of this salvo");
    if (const naval::Ship* wreck = shipOn(cell, content_.chart.wrecks()))
        return tr("wreck, %1").arg(shipName(wreck->length));
    const naval::Fleet& fleet = content_.draft ? content_.draft->fleet() : content_.fleet;
    const Mark mark = content_.chart.marks()[cell];
    if (mark == Mark::Land)
        return tr("island");
    if (const naval::Ship* ship = shipOn(cell, fleet))
        return (mark == Mark::Hit ? tr("hit, %1") : "%1").arg(shipName(ship->length));
    if (mark != Mark::Unknown)
        return mark == Mark::Hit ? tr("hit") : tr("miss");
    return !fleet.empty() || content_.chart.isRuledOut(cell) ? tr("water") : tr("unknown");
}

QColor SeaBoard::labelColour() const {
    return chartColours().ink;
}

QString SeaBoard::rowLabel(int row) const {
    return QChar(naval::rowLetter(row));
}

QString SeaBoard::columnLabel(int column) const {
    return QString::number(column + 1);
}

std::optional<Cell> SeaBoard::cellNamed(const QString& name) const {
    const auto cell = naval::parseCell(boardSize(), name.toStdString());
    return cell ? std::optional(*cell) : std::nullopt;
}

void SeaBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    paintSeaChart(painter, frame, boardSize(), 8 / cellPixels());
}

void SeaBoard::paintPieces(QPainter& painter) const {
    paintIslands(painter, content_.chart);
    if (!content_.curtain.isEmpty())
        paintCurtain(painter, boardSize());
    else if (content_.draft)
        paintDraft(painter);
    else
        paintShots(painter);
}

void SeaBoard::paintDraft(QPainter& painter) const {
    const FleetDraft& draft = *content_.draft;
    const auto paintOne = [&](std::size_t index, ShipLook look) {
        paintShip(painter, draft.fleet()[index],
                  draft.isMisplaced(index) ? ShipLook::Misplaced : look);
    };
    for (std::size_t index = 0; index < draft.fleet().size(); ++index)
        if (index != draft.selected())
            paintOne(index, ShipLook::Afloat);
    if (draft.isHolding())
        for (const Cell cell : draft.fleet()[draft.selected()].cells())
            paintEmptyWater(painter, cell);
    paintOne(draft.selected(), ShipLook::Selected);
}

void SeaBoard::paintShots(QPainter& painter) const {
    const naval::Chart& chart = content_.chart;
    for (const Cell cell : boardSize().cells())
        if (chart.marks()[cell] == Mark::Miss || chart.isRuledOut(cell))
            paintEmptyWater(painter, cell);
    if (const auto aimed = aimedCell(); aimed && chart.marks()[*aimed] == Mark::Unknown)
        paintSights(painter, *aimed, boardSize());

    for (const naval::Ship& ship : content_.fleet)
        if (chart.marks()[ship.first] != Mark::Wreck)
            paintShip(painter, ship, ShipLook::Afloat);
    for (const naval::Ship& wreck : chart.wrecks())
        paintShip(painter, wreck, ShipLook::Wreck);

    for (const Cell cell : boardSize().cells()) {
        if (chart.marks()[cell] == Mark::Miss)
            paintMiss(painter, cell);
        else if (chart.marks()[cell] == Mark::Hit || chart.marks()[cell] == Mark::Wreck)
            paintHit(painter, cell, chart.marks()[cell] == Mark::Hit ? 1 : 0.55);
    }
    for (const naval::Shot& shot : chart.lastShots())
        paintLastShot(painter, shot);
}

void SeaBoard::paintOverMarks(QPainter& painter) const {
    for (const Cell cell : content_.targets)
        paintTarget(painter, cell);
}

void SeaBoard::paintLastShot(QPainter& painter, const naval::Shot& shot) const {
    using Kind = naval::Answer::Kind;
    if (shot.answer.kind == Kind::Sunk && progress() < 1) {
        const PainterScope scope(painter);
        painter.setOpacity(1 - progress() * progress());
        painter.translate(0, 0.15 * progress());
        paintShip(painter, shot.answer.wreck, ShipLook::Afloat);
        for (const Cell cell : shot.answer.wreck.cells())
            paintBurst(painter, cell, progress());
    }
    paintSplash(painter, shot.target, progress());
    const bool framesWreck = shot.answer.kind == Kind::Sunk && shot.answer.wreck.axis() < 2;
    if (shot.answer.kind == Kind::Miss)
        paintMissedFrame(painter, shot.target, progress());
    else if (shot.answer.kind == Kind::Sunk || content_.chart.marks()[shot.target] == Mark::Hit)
        paintStruckFrame(painter,
                         framesWreck ? squareOf(shot.answer.wreck.first) |
                                           squareOf(shot.answer.wreck.last())
                                     : squareOf(shot.target),
                         content_.isHitWelcome, progress());
    if (shot.answer.kind == Kind::Hit)
        paintBurst(painter, shot.target, progress());
}

void SeaBoard::paintEvent(QPaintEvent* event) {
    BoardWidget::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintEmphasis(painter);
    paintHeading(painter);
    paintRoster(painter);
    const double inset = frameRect().width() / 9;
    painter.setPen(Qt::white);
    painter.setFont(scaled(font(), 1.15, QFont::DemiBold));
    painter.drawText(frameRect().adjusted(inset, inset, -inset, -inset),
                     Qt::AlignCenter | Qt::TextWordWrap, content_.curtain);
}

void SeaBoard::paintEmphasis(QPainter& painter) const {
    if (content_.emphasis == Emphasis::Target)
        paintPanel(painter, frameRect().adjusted(-4, -4, 4, 4), {Qt::transparent, theme().accent},
                   12, 5);
    else if (content_.emphasis == Emphasis::Waiting)
        paintPanel(painter, frameRect(), {faded(theme().window, 0.38), Qt::transparent}, 8);
}

void SeaBoard::paintHeading(QPainter& painter) const {
    const QRectF room(2, frameRect().top() - contentsMargins().top() - 4, width() - 4,
                      contentsMargins().top() - 2);
    const auto paintLine = [&](const QString& text, Qt::Alignment edge, double scale,
                               QFont::Weight weight) {
        // It shrinks a little before it is cut.
        const double needed =
            QFontMetricsF(scaled(font(), scale, weight)).horizontalAdvance(text) + 4;
        painter.setFont(
            scaled(font(), scale * std::clamp(room.width() / needed, 0.65, 1.0), weight));
        painter.drawText(
            room, static_cast<int>(Qt::AlignHCenter | edge),
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width())));
    };
    const naval::Shots& shots = content_.chart.lastShots();
    const bool struck = bestAnswerTo(shots) != naval::Answer::Kind::Miss;
    const QColor newsColour = content_.isHitWelcome ? theme().good : theme().warning;
    const bool isTarget = content_.emphasis == Emphasis::Target;
    const QString& title = isTarget ? content_.invitation : content_.title;
    painter.setPen(isTarget ? theme().accent : theme().ink);
    if (isCompact_) {
        if (struck && !isTarget)
            painter.setPen(newsColour);
        paintLine(title + (shots.empty() || isTarget ? QString() : " · " + describeShots(shots)),
                  Qt::AlignBottom, 1, QFont::DemiBold);
        return;
    }
    paintLine(title, Qt::AlignTop, 1.15, isTarget ? QFont::Bold : QFont::DemiBold);
    painter.setPen(struck ? newsColour : theme().mutedInk);
    const QString last =
        shots.size() > 1 ? tr("Last salvo: %1").arg(describeShots(shots)) : announceShots(shots);
    const Grid<Mark>& marks = content_.chart.marks();
    const bool isUntouched =
        marks.count(Mark::Unknown) + marks.count(Mark::Land) == boardSize().area();
    paintLine(isUntouched ? tr("No shot yet") : last, Qt::AlignBottom, 1,
              struck ? QFont::DemiBold : QFont::Normal);
}

void SeaBoard::paintRoster(QPainter& painter) const {
    const std::vector<int> lengths = content_.chart.fleet();
    const QRectF room(frameRect().bottomLeft() + QPointF(0, 8),
                      QSizeF(frameRect().width(), rosterHeight() - 4));
    std::vector<int> afloat = content_.chart.afloat();
    painter.setPen(theme().mutedInk);
    painter.setFont(font());
    if (!isCompact_)
        painter.drawText(room.translated(0, room.height()), Qt::AlignHCenter | Qt::AlignTop,
                         tr("%n ship(s) afloat", nullptr, static_cast<int>(afloat.size())));

    constexpr double gap = 0.4;
    const double span = std::accumulate(lengths.begin(), lengths.end(), 0.0) +
                        gap * static_cast<double>(lengths.size() - 1);
    const double unit = std::min(room.height() * 0.8, room.width() / span);
    const PainterScope scope(painter);
    painter.translate(room.center() - QPointF(span, 1) * unit / 2);
    painter.scale(unit, unit);
    for (const int length : lengths) {
        const auto survivor = std::ranges::find(afloat, length);
        const bool isAfloat = survivor != afloat.end();
        if (isAfloat)
            afloat.erase(survivor);
        painter.setOpacity(isAfloat ? 1 : 0.55);
        paintShip(painter, {{}, across, length}, isAfloat ? ShipLook::Afloat : ShipLook::Wreck);
        painter.translate(length + gap, 0);
    }
}

void SeaBoard::mousePressEvent(QMouseEvent* event) {
    FleetDraft* draft = content_.draft;
    if (!draft) {
        BoardWidget::mousePressEvent(event);
        return;
    }
    const Cell cell = cellAt(event->position());
    if (event->button() == Qt::LeftButton) {
        draft->putDown();
        draft->pickUp(cell);
    } else if (event->button() == Qt::RightButton && (draft->isHolding() || draft->select(cell))) {
        draft->rotate();
    }
    moveCursor(cell);
    emit draftChanged();
}

void SeaBoard::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!content_.draft) {
        BoardWidget::mouseDoubleClickEvent(event);
    } else if (content_.draft->select(cellAt(event->position()))) {
        content_.draft->rotate();
        emit draftChanged();
    }
}

void SeaBoard::mouseMoveEvent(QMouseEvent* event) {
    BoardWidget::mouseMoveEvent(event);
    FleetDraft* draft = content_.draft;
    if (!draft)
        return;
    const Cell cell = cellAt(event->position());
    if (draft->isHolding() && event->buttons().testFlag(Qt::LeftButton)) {
        draft->carryTo(cell);
        setCursor(Qt::ClosedHandCursor);
        emit draftChanged();
    } else if (shipOn(cell, draft->fleet())) {
        setCursor(Qt::OpenHandCursor);
    }
}

void SeaBoard::mouseReleaseEvent(QMouseEvent* event) {
    if (content_.draft && event->button() == Qt::LeftButton) {
        content_.draft->putDown();
        emit draftChanged();
    }
}

bool SeaBoard::arrangeByKey(const QKeyEvent& event) {
    const int key = event.key();
    FleetDraft& draft = *content_.draft;
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (latinKey(event) == 'R') {
        if (!draft.isHolding() && isCursorShown())
            draft.select(cursorCell());
        draft.rotate();
    } else if (draft.isHolding() && (key == Qt::Key_Space || confirms)) {
        draft.putDown();
        return true;
    } else if (draft.isHolding() && key == Qt::Key_Escape) {
        draft.putBack();
    } else if (key == Qt::Key_Space) {
        // From open water it takes the selected ship, so that the key always does something.
        if (!draft.pickUp(cursorCell()))
            draft.pickUp(draft.grip());
    } else {
        return false;
    }
    moveCursor(draft.grip());
    return true;
}

void SeaBoard::keyPressEvent(QKeyEvent* event) {
    if (content_.draft && arrangeByKey(*event)) {
        showCursor();
        emit draftChanged();
        return;
    }
    BoardWidget::keyPressEvent(event);
    if (content_.draft && content_.draft->isHolding()) {
        content_.draft->carryTo(cursorCell());
        moveCursor(content_.draft->grip());
        emit draftChanged();
    }
}

} // namespace quadrille::ui
