#pragma once

#include "core/play/game_controller.h"

namespace quadrille::net {

/// The rule for the clocks of a remote table. A clock runs from the moment that the move reaches
/// its player until they reply, and each side keeps its own. Each player has a grace: time for
/// which their program is closed or asleep is charged only beyond it, and a win can be claimed only
/// once their clock has shown zero for that long.
class RemoteClock : public QObject {
    Q_OBJECT

public:
    /// What has to be stored, for one game.
    struct Absence {
        std::chrono::milliseconds graceUsed = {};
        /// When this side's clock was last seen running, in milliseconds since 1970. Otherwise 0.
        qint64 lastSeen = 0;
    };

    enum class Turn : std::uint8_t {
        Nobody,
        Own,
        Peer,
        /// The peer owes an answer, for which neither clock runs.
        PeerAnswers,
    };

    RemoteClock(GameController& controller, Absence& absence);

    void setGrace(std::chrono::milliseconds grace) { grace_ = grace; }
    /// To be called after each change, and before a move is made.
    void update(Turn turn);
    /// The peer has done what was awaited, so the next wait starts afresh.
    void endWait();
    /// While this side is cut off, the peer's silence proves nothing, so its clock stands still.
    void setCutOff(bool isCutOff);
    /// The peer has said that it has this side's move. If that came late, its turn starts only now.
    void noteMoveReceived();
    bool canClaim() const { return canClaim_; }

signals:
    void claimAllowed();

private:
    void chargeAbsence();

    GameController& controller_;
    Absence& absence_;
    std::chrono::milliseconds grace_ = std::chrono::minutes(1);
    Turn turn_ = Turn::Nobody;
    Stopwatch wait_;
    bool canClaim_ = false;
    bool isCutOff_ = false;
};

} // namespace quadrille::net
