#pragma once

#include "core/morpion/solitaire/sheet.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

/// A sheet of morpion solitaire, which grows with the game. A point keeps its name as it does.
class SheetBoard : public BoardWidget {
    Q_OBJECT

public:
    using Move = morpion::solitaire::Move;

    explicit SheetBoard(QWidget* parent);

    /// It never shrinks while it shows moves of the same game, so `whole` is all of that game.
    void setSheet(morpion::solitaire::Sheet sheet, const morpion::solitaire::Moves& whole);
    const morpion::solitaire::Sheet& sheet() const { return sheet_; }
    void setShowsPossible(bool shows);
    void setAdvice(std::optional<Move> move);
    /// Whether a point has been taken, and its line is still to be chosen.
    bool isChoosing() const { return !choices_.empty(); }
    Cell cellOf(Cell point) const { return point - corner_; }
    /// Such as "from I12 to M12".
    QString nameOfLine(Move move) const;

    QString rowLabel(int row) const override;
    QString columnLabel(int column) const override;
    QString stateOf(Cell cell) const override;

signals:
    void moveChosen(quadrille::morpion::solitaire::Move move);
    void refused(const QString& reason);
    /// The choice has begun or been given up, or another line is on offer, which this names.
    void choiceChanged(const QString& spoken);

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    QColor labelColour() const override;
    bool isLabelledAllRound() const override { return false; }
    std::optional<Cell> cellNamed(const QString& name) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<Move> movesAt(Cell point) const;
    void activate(Cell cell);
    void offer(std::size_t choice);
    void pointAt(QPointF position);
    void endChoice(bool plays);
    void paintOffers(QPainter& painter) const;
    void paintNumbers(QPainter& painter) const;

    morpion::solitaire::Sheet sheet_{{}};
    /// The point in the top left cell.
    Cell corner_;
    bool showsPossible_ = true;
    std::optional<Move> advice_;
    std::vector<Move> choices_;
    std::size_t offered_ = 0;
};

} // namespace quadrille::ui
