#pragma once

#include "core/base/random.h"
#include "core/play/game_commands.h"
#include "core/play/game_controller.h"
#include "core/play/game_settings.h"
#include "core/play/paced_player.h"

namespace quadrille {

/// Games on this machine: it creates the players that the settings name, and decides how far Undo
/// goes and what counts as assistance. A remote seat gets no player from it.
class LocalGame : public GameCommands {
public:
    /// What a learning level may know of the human on that seat.
    using ObservationSource = std::function<Observations(const Record&, Seat)>;

    /// Starts a new game on the controller, which must outlive it.
    LocalGame(GameController& controller, GameSettings settings, std::uint64_t seed);

    const GameSettings& settings() const { return settings_; }
    /// A changed player applies at once, which assists a game under way. The rules, the terms and
    /// who starts apply from the next game, or at once if nobody has played in this one.
    void setSettings(const GameSettings& settings);
    /// The same for the players alone, but a game that someone has played in keeps its own.
    void setNextPlayers(const std::array<PlayerInfo, 2>& players);
    /// Player 1 and player 2: those of this game until it is over, then those of the next.
    std::array<PlayerInfo, 2> players() const;
    /// The human whose habits the opponent is learning.
    std::optional<Seat> observedSeat() const;
    void setObservationSource(ObservationSource source) { observationSource_ = std::move(source); }

    void resume(Record record);
    /// The same, but the game in progress can be brought back.
    void replaceWith(Record record);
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
    bool canUndo() const override {
        return !record().hasRemotePlayer() && (record().lastHumanNode() || canRestoreGame());
    }
    void undo() override;
    bool canRedo() const override { return !record().hasRemotePlayer() && tree().next(); }
    void redo() override;
    bool canStartNewGame() const override { return true; }
    void newGame() override;

    /// Only a game between two computers can be paused.
    bool isPaused() const { return pacing_.isPaused; }
    void setPaused(bool paused);
    /// Pauses after one more move.
    void step();
    void setReplyDelay(std::chrono::milliseconds delay) { pacing_.replyDelay = delay; }
    void setWatchDelay(std::chrono::milliseconds delay) { pacing_.watchDelay = delay; }

private:
    const Record& record() const { return controller_.record(); }
    const GameTree& tree() const { return controller_.tree(); }
    bool hasSameOpponents() const;
    void reseatPlayers(const GameSettings& old);
    void startGame(Record record, bool paused);
    void replaceGame(Record next, bool paused);
    void updatePacing(const PerSeat<PlayerInfo>& players, bool paused);
    Player* createPlayer(Seat seat, const PlayerInfo& info, bool mayRunEngine);
    std::unique_ptr<Player> createComputer(const PlayerInfo& info, bool mayRunEngine);
    MoveRequest requestFor(const std::string& level);
    std::optional<std::chrono::milliseconds> moversClock() const;

    GameController& controller_;
    GameSettings settings_;
    Random random_;
    Pacing pacing_;
    std::optional<Record> replaced_;
    /// The id of the game that took its place.
    std::string replacedBy_;
    ObservationSource observationSource_;
    /// One object serves every human seat, since they share the screen.
    HumanPlayer human_;
    QObject quittingEngines_;
    PerSeat<std::unique_ptr<Player>> computers_;
};

} // namespace quadrille
