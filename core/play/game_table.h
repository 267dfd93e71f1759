#pragma once

#include "core/base/random.h"
#include "core/play/game_settings.h"
#include "core/play/habit_book.h"
#include "core/play/job.h"
#include "core/play/mailbox.h"
#include "core/play/relay.h"

#include <QObject>
#include <QTimer>

namespace quadrille {

/// One game being played: a match and two seats. It asks a computer seat for its move on a worker
/// thread. Every function may be called at any instant, and none waits for a search to finish.
class GameTable : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds defaultPace{550};

    GameTable(const GameKind& kind, GameSettings setup, std::uint64_t seed = Random::freshSeed());
    /// Only shows a game: nobody plays at this table.
    explicit GameTable(Record record);

    const GameKind& kind() const { return match().kind(); }
    const Record& record() const { return record_; }
    const Match& match() const { return record_.match; }
    const PlayerInfo& seat(Side side) const { return record_.players[side]; }
    /// Player 1 and player 2: those of this game until it is over, then those of the next.
    std::array<PlayerInfo, 2> players() const;
    int humanCount() const;
    bool isHumanToMove() const;
    bool isThinking() const { return job_.has_value(); }
    /// Whether anyone at this screen has the right to see that side's secrets.
    bool mayReveal(Side side) const;

    /// The human whose habits the other side is learning.
    std::optional<Side> studiedSide() const;
    /// Where the learning level finds what it has seen. The book must outlive the table.
    void consult(const HabitBook& habits) { habits_ = &habits; }

    /// A changed player applies at once. The rules and who starts apply from the next game, or at
    /// once if nobody has played in this one.
    void setSettings(const GameSettings& setup);
    /// At a linked table, it asks for a rematch once the game is over.
    void newGame();
    bool canStartNewGame() const { return !isLinked() || match().isOver(); }
    void resume(Record record);
    /// Goes on from a saved game as a new one, which leaves the original's place in the archive. A
    /// remote seat that has still to play becomes a human's.
    void resumeCopyOf(Record record);

    /// Starts or resumes a game with a remote seat. The relay must unlink before it goes.
    void link(Relay& relay, Record record);
    void unlink();
    bool isLinked() const { return relay_ != nullptr; }
    /// For the relay: the next move, by either side.
    Status makeMove(std::string_view move);
    /// For the relay: the same game, told otherwise. `isNews` if that adds a step.
    void amend(Record record, bool isNews = false);

    /// A human has had help. A finished game is past that.
    void markAssisted();

    /// A move by the human whose turn it is.
    Status play(std::string_view move);
    bool canResign() const;
    void resign();

    /// Undo goes back to a human's turn, and redo forward to the next one.
    bool canUndo() const;
    bool canRedo() const { return !record_.hasRemoteSeat() && !match().undoneSteps().empty(); }
    void undo();
    void redo();

    /// Only a game between two computers can be paused.
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    /// Pauses after one more move.
    void step();
    /// The least time that a computer takes to answer a human, who would miss a quicker move.
    void setReplyPace(std::chrono::milliseconds pace) { replyPace_ = pace; }
    /// The same between two computers.
    void setWatchPace(std::chrono::milliseconds pace) { watchPace_ = pace; }

signals:
    /// Anything changed. Comes after the other signals.
    void changed();
    void moved();
    void amended();
    /// A game that someone has played in is about to make way for another.
    void abandoning(const quadrille::Record& record);

private:
    Record freshRecord(Side playerOne);
    void stamp(Record& record);
    void replaceGame(Record record, bool paused);
    bool isHeldUp() const;
    bool hasBeenPlayed() const;
    std::optional<std::size_t> undoTarget() const;
    void seatPlayer(Side side, const PlayerInfo& seat);
    void proceed();
    void startThinking();
    void collectMove();

    GameSettings settings_;
    Random random_;
    Record record_;
    /// Each seat keeps its player from move to move, with whatever that player remembers.
    PerSide<std::shared_ptr<AnyStrategy>> players_;
    Relay* relay_ = nullptr;
    const HabitBook* habits_ = nullptr;
    bool onlyShows_ = false;
    bool paused_ = false;
    bool stepping_ = false;
    std::chrono::milliseconds replyPace_ = defaultPace;
    std::chrono::milliseconds watchPace_ = defaultPace;
    QTimer paceTimer_;
    Mailbox mailbox_;
    std::optional<Job<std::string>> job_;
};

} // namespace quadrille
