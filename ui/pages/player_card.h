#pragma once

#include "core/statistics/medals.h"
#include "ui/pages/game_module.h"
#include "ui/pages/game_scene.h"

#include <QTimer>
#include <QWidget>

namespace quadrille::ui {

/// One player in the side panel: who they are, whether it is their turn, the score, their clock and
/// the game's counter.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    /// What a game in progress adds to its record.
    struct Activity {
        /// Whether the player to move is a computer at work.
        bool isThinking = false;
        bool isClockRunning = false;
        /// Whether the level was chosen by Match me.
        bool isMatched = false;
        /// Whether nobody is to move, though the game has no result.
        bool isSetAside = false;
        /// Those of whoever is playing.
        Medals medals = {};
        /// Without it, the clocks are as the record left them.
        std::function<std::chrono::milliseconds(Seat)> timeOnClock = {};
    };

    /// The card follows player 1 or player 2, whichever seat they have.
    PlayerCard(const GameModule& module, const GameScene& scene, const Profiles& profiles,
               bool isPlayerOne, QWidget* parent);

    Seat seat() const;
    void refresh();
    /// Takes effect at the next refresh.
    void setActivity(Activity activity) { activity_ = std::move(activity); }

    /// Whether it invites a click, which chooses another player.
    void setChoosable(bool isChoosable);

signals:
    void clicked();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const PlayerInfo& player() const { return scene_.record().players[seat()]; }
    bool isToMove() const;
    bool hasWon() const;
    Medal medal() const {
        return player().isLevel() ? activity_.medals.against(player().name) : Medal::None;
    }
    int headHeight() const { return fontMetrics().height() * 9 / 4; }
    int stripHeight() const { return 3 * fontMetrics().height() / 2; }
    QString caption() const;
    /// Such as "3 – 1", this player's wins first. Empty until a game has ended.
    QString score() const;
    /// Empty until a game of the match has been drawn.
    QString draws() const;
    std::chrono::milliseconds timeOnClock() const;

    void paintPicture(QPainter& painter) const;
    void paintName(QPainter& painter, const QRectF& room) const;
    void paintCaption(QPainter& painter, QRectF room) const;
    void paintClock(QPainter& painter, const QRectF& strip) const;
    void paintTurnMark(QPainter& painter, QPointF centre) const;

    const GameModule& module_;
    const GameScene& scene_;
    const Profiles& profiles_;
    bool isPlayerOne_;
    bool isChoosable_ = false;
    Activity activity_;

    QTimer pulse_;
    int pulseCount_ = 0;
};

} // namespace quadrille::ui
