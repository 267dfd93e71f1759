#pragma once

#include "core/base/grid.h"
#include "core/game/board_mark.h"
#include "ui/theme/animation.h"

#include <QPixmap>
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
    virtual Colour lightColour() const { return Colour::First; }
    /// In the widget's pixels.
    QRectF rectOf(Cell cell) const;
    QPointF positionOf(Cell cell) const { return rectOf(cell).center(); }
    /// May be off the board.
    Cell cellAt(QPointF position) const;

    /// Rows are numbered from the bottom, unless this is overridden.
    virtual QString rowLabel(int row) const;
    virtual QString columnLabel(int column) const = 0;
    virtual QString nameOf(Cell cell) const {
        return columnLabel(cell.column) + rowLabel(cell.row);
    }
    /// All that the cell shows, in words, for someone who cannot see it.
    virtual QString stateOf(Cell cell) const = 0;
    /// Its name, its state, and what the marks say of it.
    QString describe(Cell cell) const;
    /// Takes the keyboard focus, with the cursor there.
    void focusOn(Cell cell);

    /// Whether a human could play here now. It changes only how the board looks: a move on a board
    /// that is not playable still gets its refusal.
    void setPlayable(bool playable);
    const BoardMarks& marks() const { return marks_; }
    void setMarks(BoardMarks marks);
    /// Runs `progress` from 0 to 1, unless animations are off.
    void animate(bool wanted) { animation_.restart(wanted); }

    /// Of the same size whatever the window's, and without the cursor.
    QImage picture() const;

    QSize minimumSizeHint() const override { return {160, 160}; }
    /// Names a board with the same kind of surface, which is then painted once for both if they are
    /// alike.
    void setTwin(const BoardWidget* twin) { twin_ = twin; }

signals:
    void activated(quadrille::Cell cell);
    /// Return was pressed after typing something that names no cell.
    void misnamed(const QString& name);

protected:
    /// `margin` is the border that holds the coordinates, in cells.
    void setBoardSize(Size size, double margin);
    /// To be called when the surface would be painted otherwise.
    void surfaceChanged() { surface_ = {}; }
    /// To be called whenever what the cells show has changed.
    void contentChanged();

    /// Painted once for each size and theme. `frame` is the board with its margin.
    virtual void paintSurface(QPainter& painter, const QRectF& frame) const = 0;
    virtual void paintPieces(QPainter& painter) const = 0;
    /// What the coach's marks must not hide, such as a move that is being put together.
    virtual void paintOverMarks(QPainter& /*painter*/) const {}
    /// Inside the unit square, for a mark. A game without pieces paints nothing.
    virtual void paintPiece(QPainter& /*painter*/, Colour /*colour*/) const {}
    virtual QColor labelColour() const = 0;
    /// If not, the coordinates stand only above and to the left.
    virtual bool isLabelledAllRound() const { return true; }
    /// Whether something lies over the cells, which hides the cursor too.
    virtual bool isCovered() const { return false; }
    virtual std::optional<Cell> cellNamed(const QString& name) const = 0;

    double progress() const { return animation_.progress(); }
    double cellPixels() const;
    /// The board with its margin, in pixels.
    QRectF frameRect() const;
    /// Where the human is about to play.
    std::optional<Cell> aimedCell() const;
    void moveCursor(Cell cell);
    /// The cursor is out of sight while the mouse is in use.
    bool isCursorShown() const { return usesKeyboard_ && hasFocus() && !isCovered(); }
    void showCursor();
    /// Leaves no trace of where the player has been.
    void resetCursor();

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QRect room() const { return pictureRoom_.value_or(contentsRect()); }
    void paintBackground(QPainter& painter) const;
    void paintForeground(QPainter& painter) const;
    QTransform cellsToPixels() const;
    bool hasSurface() const;
    void renderSurface();
    QFont labelFont() const;
    /// The middle of the labels of a cell's row and column, on the top and the left or opposite.
    std::array<QPointF, 2> labelPlaces(Cell cell, bool opposite) const;
    void paintLabels(QPainter& painter) const;
    void paintAimedLabels(QPainter& painter, Cell aimed) const;
    void paintCursor(QPainter& painter) const;
    bool typeName(const QKeyEvent& event);

    Size size_{1, 1};
    double margin_ = 0;
    /// Set while a picture is being made.
    mutable std::optional<QRect> pictureRoom_;
    Cell cursor_;
    std::optional<Cell> hovered_;
    bool usesKeyboard_ = false;
    bool playable_ = false;
    BoardMarks marks_;
    QString typed_;
    QPixmap surface_;
    const Theme* surfaceTheme_ = nullptr;
    const BoardWidget* twin_ = nullptr;
    Animation animation_{*this};
};

} // namespace quadrille::ui
