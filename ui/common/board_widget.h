#pragma once

#include "core/base/grid.h"

#include <QPixmap>
#include <QVariantAnimation>
#include <QWidget>

#include <optional>

namespace quadrille::ui {

/// A board that is centred, grows with its window, and is played with the mouse, the arrows, or by
/// typing a cell's name. Subclasses paint in cells: (0, 0) is the top left corner of the first one.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent);

    Size boardSize() const { return size_; }
    Cell cursorCell() const { return cursor_; }
    /// In the widget's pixels.
    QPointF positionOf(Cell cell) const;

    /// Whether a human could play here now. It changes only how the board looks: a move on a board
    /// that is not playable still gets its refusal.
    void setPlayable(bool playable);
    /// Runs `progress` from 0 to 1, unless animations are off.
    void animate(bool wanted);

    QSize minimumSizeHint() const override { return {220, 220}; }

signals:
    void activated(quadrille::Cell cell);
    /// Return was pressed after typing something that names no cell.
    void misnamed(const QString& name);

protected:
    /// `margin` is the border that holds the coordinates, in cells.
    void setBoardSize(Size size, double margin);

    /// Painted once for each size. `frame` is the board with its margin.
    virtual void paintSurface(QPainter& painter, const QRectF& frame) const = 0;
    virtual void paintPieces(QPainter& painter) const = 0;
    virtual QColor labelColour() const = 0;
    /// As in morpion and Pente, unless overridden.
    virtual QString rowLabel(int row) const;
    virtual QString columnLabel(int column) const;
    virtual std::optional<Cell> cellNamed(const QString& name) const;

    double progress() const;
    double cellPixels() const;
    /// The board with its margin, in pixels.
    QRectF frameRect() const;
    /// May be off the board.
    Cell cellAt(QPointF position) const;
    /// Where the human is about to play.
    std::optional<Cell> aimedCell() const;
    void moveCursor(Cell cell);
    /// The cursor is out of sight while the mouse is in use.
    bool isCursorShown() const { return usesKeyboard_ && hasFocus(); }
    void showCursor();
    /// Leaves no trace of where the player has been.
    void resetCursor();

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QTransform cellsToPixels() const;
    void renderSurface();
    void paintLabels(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;
    bool typeName(const QString& character);

    Size size_{1, 1};
    double margin_ = 0;
    Cell cursor_;
    std::optional<Cell> hovered_;
    bool usesKeyboard_ = false;
    bool playable_ = false;
    QString typed_;
    QPixmap surface_;
    QVariantAnimation animation_;
};

} // namespace quadrille::ui
