#pragma once

#include "core/naval/chart.h"
#include "ui/board/board_widget.h"
#include "ui/naval/fleet_draft.h"

namespace quadrille::ui {

/// One side's sea, under its title and above its roster of ships. It holds only what it may show.
class SeaBoard : public BoardWidget {
    Q_OBJECT

public:
    /// Between two humans, one chart is to be fired at and the other waits.
    enum class Emphasis : std::uint8_t { None, Target, Waiting };

    struct Content {
        naval::Rules rules;
        naval::Chart chart{rules};
        /// Empty while the ships are secret.
        naval::Fleet fleet = {};
        QString title = {};
        /// If not empty, a curtain with these words covers the sea.
        QString curtain = {};
        /// The fleet that the player is arranging here. The scene owns it.
        FleetDraft* draft = nullptr;
        /// Whether a hit here is good news at this screen.
        bool isHitWelcome = true;
        Emphasis emphasis = Emphasis::None;
        /// Shown in place of a target's title, which a screen reader still gets.
        QString invitation = {};
        /// The shots of a salvo that have been named so far.
        naval::Salvo targets = {};
    };

    explicit SeaBoard(QWidget* parent);

    const Content& content() const { return content_; }
    void setContent(Content content);

    /// A compact sea has one line above it, and only the roster below.
    void setCompact(bool isCompact);
    int captionHeight(bool isCompact) const;
    QString rowLabel(int row) const override;
    QString columnLabel(int column) const override;
    QString nameOf(Cell cell) const override {
        return rowLabel(cell.row) + columnLabel(cell.column);
    }
    QString stateOf(Cell cell) const override;
    /// To be called when the draft has changed.
    using BoardWidget::contentChanged;

signals:
    void draftChanged();

protected:
    void paintSurface(QPainter& painter, const QRectF& frame) const override;
    void paintPieces(QPainter& painter) const override;
    void paintOverMarks(QPainter& painter) const override;
    QColor labelColour() const override;
    bool isCovered() const override { return !content_.curtain.isEmpty(); }
    std::optional<Cell> cellNamed(const QString& name) const override;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintDraft(QPainter& painter) const;
    void paintShots(QPainter& painter) const;
    void paintLastShot(QPainter& painter, const naval::Shot& shot) const;
    int rosterHeight() const { return (isCompact_ ? 5 : 8) * fontMetrics().height() / 4; }
    void paintEmphasis(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;
    void paintRoster(QPainter& painter) const;
    bool arrangeByKey(const QKeyEvent& event);

    Content content_;
    bool isCompact_ = false;
};

} // namespace quadrille::ui
