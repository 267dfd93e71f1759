#pragma once

#include "core/base/random.h"
#include "core/play/game_settings.h"
#include "core/play/paced_player.h"
#include "core/play/table.h"

namespace quadrille {

/// Games on this machine. It creates the players that the settings name, and decides how far Undo
/// goes. Its id is that of its kind of game.
class LocalTable : public Table {
    Q_OBJECT

public:
    /// What a learning level may know of the human on that seat.
    using ObservationSource = std::function<Observations(const Record&, Seat)>;
    /// Gives the humans the names that their profiles have now, and any id that is missing.
    using Identifier = std::function<PerSeat<PlayerInfo>(const PerSeat<PlayerInfo>&)>;

    LocalTable(const GameKind& kind, GameSettings settings,
               std::uint64_t seed = Random::freshSeed());

    const GameSettings& settings() const { return settings_; }
    /// A changed player applies at once, if `mayTakeSeat` lets them. The rules, the terms, the
    /// handicap and who starts apply from the next game, or at once if nobody has played in this
    /// one.
    void setSettings(const GameSettings& settings);
    /// The same for the players alone, but a game that someone has played in keeps its own.
    void setNextPlayers(const std::array<PlayerInfo, 2>& players);
    /// Player 1 and player 2: those of this game until it is over, then those of the next.
    std::array<PlayerInfo, 2> players() const;
    /// The human whose habits the opponent is learning.
    std::optional<Seat> observedSeat() const;
    void setObservationSource(ObservationSource source) { observationSource_ = std::move(source); }
    void setIdentifier(Identifier identify) { identify_ = std::move(identify); }
    /// To be called when people have been renamed or merged.
    void identifyPlayers();

    /// The record must have no remote player.
    void resume(Record record);
    /// Goes on from a saved game under a new id, which leaves the original's place in the archive.
    /// A remote player becomes a guest. The game in progress can be brought back.
    void resumeCopyOf(Record record);
    /// Whether a new or an opened game has replaced an unfinished one, and nobody has moved since.
    bool canRestoreGame() const { return replaced_ && replacedBy_ == record().id; }
    void restoreGame();

    bool isHumanToMove() const override { return human_.isToMove(); }
    Status play(std::string_view move) override;
    bool canResign() const override;
    void resign() override;
    void loseOnTime() override;
    /// Undo goes back to a human's turn, and redo forward to the next one. With no move to take
    /// back, undo restores the replaced game.
    bool canUndo() const override { return record().lastHumanNode() || canRestoreGame(); }
    void undo() override;
    bool canRedo() const { return tree().next().has_value(); }
    void redo();
    bool canStartNewGame() const override { return true; }
    void newGame() override;
    bool allowsStudy() const override { return true; }

    /// The clocks stop while nobody can see the game.
    void setOnShow(bool isOnShow);
    /// They also stop when they are held, until a human moves.
    bool isClockHeld() const { return isClockHeld_; }
    void setClockHeld(bool isHeld);

    /// Only a game between two computers can be paused.
    bool isPaused() const { return pacing_.isPaused; }
    void setPaused(bool paused);
    /// Pauses after one more move.
    void step();
    void setReplyDelay(std::chrono::milliseconds delay) { pacing_.replyDelay = delay; }
    void setWatchDelay(std::chrono::milliseconds delay) { pacing_.watchDelay = delay; }

private:
    bool hasSameOpponents() const;
    void reseatPlayers(const GameSettings& old);
    void startGame(Record record, bool paused);
    void replaceGame(Record next, bool paused);
    void updatePacing(const PerSeat<PlayerInfo>& players, bool paused);
    Player* createPlayer(Seat seat, const PlayerInfo& info, bool mayRunEngine);
    std::unique_ptr<Player> createComputer(const PlayerInfo& info, bool mayRunEngine);
    MoveRequest requestFor(const std::string& level);
    std::optional<std::chrono::milliseconds> moversClock() const;

    GameSettings settings_;
    Random random_;
    Pacing pacing_;
    std::optional<Record> replaced_;
    /// The id of the game that took its place.
    std::string replacedBy_;
    ObservationSource observationSource_;
    Identifier identify_;
    bool isOnShow_ = true;
    bool isClockHeld_ = false;
    /// One object serves every human seat, since they share the screen.
    HumanPlayer human_;
    QObject quittingEngines_;
    PerSeat<std::unique_ptr<Player>> computers_;
};

} // namespace quadrille
