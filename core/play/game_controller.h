#pragma once

#include "core/game/match.h"
#include "core/game/scorekeeper.h"
#include "core/play/player.h"
#include "core/play/stopwatch.h"

#include <QPointer>

namespace quadrille {

/// Holds a game being played. It asks the player to move, checks the answer and applies it; all
/// else listens to its signals. A player that answers with an illegal move forfeits.
///
/// Every function may be called at any moment. One that changes the position stops the player who
/// was asked, so no answer is ever applied to a position that it was not meant for.
class GameController : public QObject {
    Q_OBJECT

public:
    explicit GameController(Record record);

    const Record& record() const { return record_; }
    const GameTree& tree() const { return record_.tree; }
    bool isThinking() const { return !asked_.isNull() && asked_->isThinking(); }

    /// Why the last player to be asked has just forfeited. The record keeps it in English, as a
    /// comment.
    const std::optional<Text>& forfeitReason() const { return forfeitReason_; }

    /// What that seat's clock shows at this moment. The record must have a clock.
    std::chrono::milliseconds timeOnClock(Seat seat) const;
    bool isClockRunning() const { return stopwatch_.isRunning(); }
    /// A computer is charged for its thinking even so.
    void setClockPaused(bool paused);
    /// Brings the time spent on this turn into the record.
    void recordClock();
    /// Adds to the time spent on this turn.
    void charge(std::chrono::milliseconds time);

    /// The controller does not own the players. A seat with a null one makes no move.
    void setGame(Record record, PerSeat<Player*> players);
    void setPlayer(Seat seat, const PlayerInfo& info, Player* player);
    /// Asks the player to move again, for one whose settings have changed.
    void restartTurn();

    /// Goes back to an earlier node, which is help, or after the end makes the game practice.
    void takeBack(NodeId node);
    /// Goes forward again.
    void goTo(NodeId node);
    /// Ends the game after a node, which must not have ended it already.
    void terminate(Termination termination, Seat seat, NodeId after);
    /// Takes the same game with more known about it, such as a secret that has been shown.
    void replaceTree(GameTree tree);
    void noteHelp(Help help);
    /// Makes this game the first of a match on those terms.
    void restartMatch(const MatchTerms& terms);
    /// Keeps a move that is being put together, until the position changes.
    void setDraft(const std::string& move);

signals:
    /// An unfinished game that someone has played in is about to be replaced.
    void abandoning(const quadrille::Record& record);
    /// A move or a termination has been added.
    void moved();
    /// The game has just ended, or its ending has been corrected. Redo does not emit it.
    void finished();
    /// Follows every change, after the other signals.
    void changed();
    /// The record's draft has changed, and nothing else.
    void draftChanged();
    /// The clock has been paused or set going, or the record has taken another second from it.
    void clockChanged();
    /// That of the human to move. A computer's time is checked when it moves, and a remote player's
    /// on their own machine.
    void timeRanOut();

private:
    void applyMove(const std::string& move, std::chrono::milliseconds time);
    void applyForfeit(const Text& reason);

    void askPlayer();
    void announceMove();
    void updateClock();
    void forgetTurn();

    Record record_;
    PerSeat<QPointer<Player>> players_;
    QPointer<Player> asked_;
    std::optional<Text> forfeitReason_;
    Stopwatch stopwatch_;
    bool isClockPaused_ = false;
};

} // namespace quadrille
