#include "ui/naval/solitaire/solitaire_board.h"

#include "core/naval/notation.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/ship_art.h"
#include "ui/naval/solitaire/piece_art.h"
#include "ui/theme/painting.h"

#include <QMouseEvent>

namespace quadrille::ui {

using naval::solitaire::Conflict;
using naval::solitaire::Given;
using naval::solitaire::Piece;

SolitaireBoard::Area SolitaireBoard::Content::cellsInConflict() const {
    Area found;
    for (const auto& [kind, cells, number] : conflicts)
        if (kind != Conflict::Kind::TooManyCells && kind != Conflict::Kind::TooFewCells)
            found |= cells;
    return found;
}

naval::Fleet SolitaireBoard::Content::wholeShips() const {
    // A ship cannot grow from `end` in that direction.
    const auto stops = [&](Cell end, Cell step) {
        const auto given = std::ranges::find(puzzle.givens, end, &Given::cell);
        const bool isCapped = given != puzzle.givens.end() &&
                              (given->piece == Piece::Single || bodyOf(given->piece) == -step);
        return isCapped || !puzzle.size().contains(end + step) || sheet.water.contains(end + step);
    };
    naval::Fleet ships = shipsIn(sheet.ships);
    std::erase_if(ships, [&](const naval::Ship& ship) {
        const auto isClosed = [&](Cell axis) {
            return stops(ship.first, -axis) && stops(ship.last(), axis);
        };
        const bool mayGrow = !isClosed(ship.heading) || (ship.length == 1 && !isClosed(down));
        return (mayGrow && ship.length < puzzle.fleet.front()) ||
               Area(ship.cells()).meets(cellsInConflict());
    });
    return ships;
}

void SolitaireBoard::setContent(Content content) {
    content_ = std::move(content);
    setBoardSize({sea().rows + 1, sea().columns + 1}, 0.32 + 0.042 * sea().rows);
    contentChanged();
}

std::optional<int> SolitaireBoard::totalAt(Cell cell) const {
    if ((cell.row == sea().rows) == (cell.column == sea().columns))
        return std::nullopt;
    return cell.row == sea().rows ? sea().rows + cell.column : cell.row;
}

int SolitaireBoard::wantedIn(int total) const {
    return total < sea().rows ? content_.puzzle.rowTotals.at(total)
                              : content_.puzzle.columnTotals.at(total - sea().rows);
}

int SolitaireBoard::markedIn(int total) const {
    return static_cast<int>(std::ranges::count_if(content_.sheet.ships.cells(), [&](Cell cell) {
        return cell.row == total || sea().rows + cell.column == total;
    }));
}

SolitaireBoard::Tally SolitaireBoard::tallyOf(int total) const {
    for (const auto& [kind, cells, number] : content_.conflicts)
        if ((kind == Conflict::Kind::TooManyCells || kind == Conflict::Kind::TooFewCells) &&
            number == total)
            return Tally::Broken;
    return markedIn(total) == wantedIn(total) ? Tally::Met : Tally::Open;
}

QString SolitaireBoard::rowLabel(int row) const {
    return row < sea().rows ? QChar(naval::rowLetter(row)) : QString();
}

QString SolitaireBoard::columnLabel(int column) const {
    return column < sea().columns ? QString::number(column + 1) : QString();
}

QString SolitaireBoard::nameOf(Cell cell) const {
    if (!totalAt(cell))
        return rowLabel(cell.row) + columnLabel(cell.column);
    return cell.row < sea().rows ? tr("Total of row %1").arg(rowLabel(cell.row))
                                 : tr("Total of column %1").arg(columnLabel(cell.column));
}

QString SolitaireBoard::stateOf(Cell cell) const {
    if (const auto total = totalAt(cell))
        return (tallyOf(*total) == Tally::Broken ? tr("%1, with %2 marked, in conflict")
                                                 : tr("%1, with %2 marked"))
            .arg(wantedIn(*total))
            .arg(markedIn(*total));
    if (!sea().contains(cell))
        return {};
    const std::array pieces{
        tr("given water"),    tr("given ship of one cell"), tr("given middle of a ship"),
        tr("given top end"),  tr("given bottom end"),       tr("given left end"),
        tr("given right end")}; // in the order of Piece
    const std::vector<Given>& givens = content_.puzzle.givens;
    QStringList words;
    if (const auto given = std::ranges::find(givens, cell, &Given::cell); given != givens.end())
        words << pieces.at(static_cast<std::size_t>(given->piece));
    else if (content_.sheet.ships.contains(cell))
        words << tr("ship");
    else
        words << (content_.sheet.water.contains(cell) ? tr("water") : tr("unknown"));
    if (content_.cellsInConflict().contains(cell))
        words << tr("in conflict");
    if (const auto& advice = content_.advice; advice && advice->cells.contains(cell)) {
        const QString advised =
            advice->ships.contains(cell) ? tr("framed as ship") : tr("framed as water");
        words << (advice->isAboutErrors ? tr("framed") : advised);
    }
    return words.join(", ");
}

QColor SolitaireBoard::labelColour() const {
    return faded(chartColours().ink, theme().isHighContrast() ? 1 : 0.62);
}

std::optional<Cell> SolitaireBoard::cellNamed(const QString& name) const {
    const auto cell = naval::parseCell(sea(), name.toStdString());
    return cell ? std::optional(*cell) : std::nullopt;
}

void SolitaireBoard::paintSurface(QPainter& painter, const QRectF& frame) const {
    if (sea().area() > 0)
        paintSeaChart(painter, frame, sea(), 8 / cellPixels());
}

void SolitaireBoard::paintPieces(QPainter& painter) const {
    for (const Cell cell : content_.sheet.water.cells())
        paintWaves(painter, cell);
    if (content_.advice)
        for (const Cell cell : content_.advice->grounds.cells())
            painter.fillRect(squareOf(cell),
                             faded(0xffd166, theme().kind == Theme::Kind::Light ? 0.5 : 0.28));
    paintShips(painter);
    const bool showsErrors = content_.advice && content_.advice->isAboutErrors;
    for (const Cell cell :
         (showsErrors ? content_.advice->cells : content_.cellsInConflict()).cells())
        paintStruckFrame(painter, squareOf(cell).adjusted(0.1, 0.1, -0.1, -0.1), false, 1);
    paintAdvice(painter);
    for (const Cell cell : boardSize().cells())
        if (const auto total = totalAt(cell))
            paintTotal(painter, cell, *total);
}

void SolitaireBoard::paintShips(QPainter& painter) const {
    const std::vector<Given>& givens = content_.puzzle.givens;
    Area loose = content_.sheet.ships;
    for (const naval::Ship& ship : content_.wholeShips()) {
        paintShip(painter, ship, ShipLook::Afloat);
        loose = loose - Area(ship.cells());
    }
    for (const Cell cell : loose.cells())
        if (std::ranges::count(givens, cell, &Given::cell) == 0)
            paintLoosePiece(painter, cell);
    for (const Given& given : givens) {
        if (loose.contains(given.cell))
            paintGivenPiece(painter, given);
        paintPin(painter, given.cell);
    }
}

void SolitaireBoard::paintAdvice(QPainter& painter) const {
    if (!content_.advice || content_.advice->isAboutErrors)
        return;
    painter.setOpacity(0.45);
    for (const Cell cell : (content_.advice->cells - content_.sheet.marked()).cells())
        (content_.advice->ships.contains(cell) ? paintLoosePiece : paintWaves)(painter, cell);
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(chartColours().halo, 0.13), roundPen(theme().good, 0.07)}) {
        painter.setPen(pen);
        for (const Cell cell : content_.advice->cells.cells())
            painter.drawRoundedRect(squareOf(cell).adjusted(0.09, 0.09, -0.09, -0.09), 0.16, 0.16);
    }
}

// A total that is met is dim and thin, and one in conflict is on a disc.
void SolitaireBoard::paintTotal(QPainter& painter, Cell cell, int total) const {
    const Tally tally = tallyOf(total);
    const QPointF centre =
        centreOf(cell) + (total < sea().rows ? QPointF(0.22, 0) : QPointF(0, 0.22));
    const QColor ink = faded(chartColours().ink, tally == Tally::Met ? 0.36 : 1);
    if (tally == Tally::Broken) {
        fillDisc(painter, centre, 0.38, theme().warning);
    } else if (aimedCell() == cell) {
        fillDisc(painter, centre, 0.38, faded(theme().accent, 0.2));
    }
    const PainterScope scope(painter);
    const QPointF place = painter.transform().map(centre);
    QFont digits = scaled(font(), 1, tally == Tally::Met ? QFont::Normal : QFont::Bold);
    digits.setPixelSize(qRound(std::max(11.0, 0.5 * painter.transform().m11())));
    painter.resetTransform();
    painter.setFont(digits);
    painter.setPen(tally == Tally::Broken ? theme().onAccent : ink);
    paintCentred(painter, place, QString::number(wantedIn(total)));
}

void SolitaireBoard::mousePressEvent(QMouseEvent* event) {
    isPressed_ = true;
    if (const Cell cell = cellAt(event->position());
        event->button() == Qt::RightButton && sea().contains(cell)) {
        moveCursor(cell);
        emit shipRequested(cell);
    }
    BoardWidget::mousePressEvent(event);
}

void SolitaireBoard::mouseReleaseEvent(QMouseEvent* /*event*/) {
    isPressed_ = false;
    emit released();
}

// A quick pointer skips cells, so the cursor walks to it.
void SolitaireBoard::mouseMoveEvent(QMouseEvent* event) {
    BoardWidget::mouseMoveEvent(event);
    const Cell target = cellAt(event->position());
    if (event->buttons() == Qt::NoButton || !sea().contains(target))
        return;
    while (cursorCell() != target) {
        const Cell way = target - cursorCell();
        moveCursor(cursorCell() + Cell{std::clamp(way.row, -1, 1), std::clamp(way.column, -1, 1)});
        emit draggedTo(cursorCell());
    }
}

} // namespace quadrille::ui
