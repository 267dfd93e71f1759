#pragma once

#include "core/naval/solitaire/advice.h"
#include "ui/board/board_widget.h"

namespace quadrille::ui {

/// A battleship solitaire on the chart. The totals are one more row and column of cells, so the
/// keyboard and a screen reader reach them too.
class SolitaireBoard : public BoardWidget {
    Q_OBJECT

public:
    using Area = naval::solitaire::Area;

    struct Content {
        naval::solitaire::Puzzle puzzle;
        naval::solitaire::Sheet sheet = {};
        std::vector<naval::solitaire::Conflict> conflicts = {};
        std::optional<naval::solitaire::Advice> advice = {};

        /// Not those of a whole line, whose total shows the conflict.
        Area cellsInConflict() const;
        /// Those that cannot grow, and are in no conflict.
        naval::Fleet wholeShips() const;
    };

    using BoardWidget::BoardWidget;

    const Content& content() const { return content_; }
    void setContent(Content content);
    bool isPressed() const { return isPressed_; }
    /// The index of the total that this cell shows, the rows' first.
    std::optional<int> totalAt(Cell cell) const;

    QString rowLabel(int row) const override;
    QString columnLabel(int column) const override;
    QString nameOf(Cell cell) const override;
    QString stateOf(Cell cell) const override;

signals:
    /// With the right button. The left one, Space and Return emit `activated`.
    void shipRequested(quadrille::Cell cell);
    /// The button is still down, and the pointer has come to this cell.
    void draggedTo(quadrille::Cell cell);
    void released();

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    QColor labelColour() const override;
    bool isLabelledAllRound() const override { return false; }
    std::optional<Cell> cellNamed(const QString& name) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Tally : std::uint8_t { Open, Met, Broken };

    Size sea() const { return content_.puzzle.size(); }
    int wantedIn(int total) const;
    int markedIn(int total) const;
    Tally tallyOf(int total) const;
    void paintShips(QPainter& painter) const;
    void paintTotal(QPainter& painter, Cell cell, int total) const;
    void paintAdvice(QPainter& painter) const;

    Content content_;
    bool isPressed_ = false;
};

} // namespace quadrille::ui
