#pragma once

#include "ui/pages/game_scene.h"

#include <QTimer>

namespace quadrille::ui {

/// One player in the side panel: token, name, whether it is their turn, and the game's counter.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    /// The card follows player 1 or player 2, whichever seat they have.
    PlayerCard(const GameScene& scene, bool isPlayerOne, QWidget* parent);

    Seat seat() const;
    void refresh();
    /// Whether the player to move is a computer at work. Takes effect at the next refresh.
    void setThinking(bool isThinking) { isThinking_ = isThinking; }
    /// Shown in place of the player's role.
    void setRemark(const QString& remark);

signals:
    void clicked();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isToMove() const;
    bool hasWon() const;
    int tallyHeight() const { return 3 * fontMetrics().height() / 2; }
    QString caption() const;
    void paintTurnMark(QPainter& painter, QPointF centre) const;

    const GameScene& scene_;
    bool isPlayerOne_;
    bool isThinking_ = false;
    QString remark_;
    QTimer pulse_;
    int pulseCount_ = 0;
};

} // namespace quadrille::ui
