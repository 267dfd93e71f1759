#include "core/play/local_game.h"

#include "core/play/computer_player.h"
#include "core/play/engines/engine_player.h"
#include "core/play/record_id.h"

#include <QThread>

#include <algorithm>
#include <utility>

namespace quadrille {

LocalGame::LocalGame(GameController& controller, GameSettings settings, std::uint64_t seed)
    : controller_(controller), settings_(std::move(settings)), random_(seed) {
    LocalGame::newGame();
}

std::array<PlayerInfo, 2> LocalGame::players() const {
    if (tree().isOver() || record().hasRemotePlayer())
        return settings_.players;
    return {record().players[record().playerOne], record().players[opponent(record().playerOne)]};
}

std::optional<Seat> LocalGame::observedSeat() const {
    const auto human = loneHuman(record().players);
    const bool isLearning =
        human && settings_.learns &&
        record().players[opponent(*human)] == PlayerInfo::computer(tree().kind().learningLevel);
    return isLearning ? human : std::nullopt;
}

void LocalGame::setSettings(const GameSettings& settings) {
    const GameSettings old = std::exchange(settings_, settings);
    if (record().hasRemotePlayer())
        return;
    const bool changesComputersStart =
        tree().ply() > 0 && record().humanCount() > 0 && settings.players != players();
    if ((settings.options != old.options || settings.starter != old.starter ||
         changesComputersStart) &&
        !record().hasBeenPlayed()) {
        newGame();
        return;
    }
    // A finished game keeps the names of those who played it.
    if (tree().isOver())
        return;
    updatePacing({settings.players[0], settings.players[1]}, isPaused());
    for (const Seat seat : bothSeats) {
        const PlayerInfo& player = settings.players.at(seat == record().playerOne ? 0 : 1);
        // The result would be credited to someone who has not played the whole game.
        const PlayerInfo& before = record().players[seat];
        const bool isOnlyRenamed = player.isHuman() && before.isHuman();
        if (tree().ply() > 0 && player != before && !isOnlyRenamed)
            controller_.markAssisted();
        if (player != record().players[seat] ||
            (player.isEngine() && settings.engines != old.engines))
            controller_.setPlayer(seat, player, createPlayer(seat, player, true));
    }
    controller_.restartTurn();
}

void LocalGame::newGame() {
    Seat playerOne = settings_.starter == Starter::PlayerTwo ? Seat::Second : Seat::First;
    if (settings_.starter == Starter::InTurn)
        playerOne = record().hasBeenPlayed() ? opponent(record().playerOne) : record().playerOne;
    Record fresh{*GameTree::start(tree().kind(), settings_.options), {}, playerOne};
    fresh.players[playerOne] = settings_.players[0];
    fresh.players[opponent(playerOne)] = settings_.players[1];
    replaceGame(std::move(fresh), false);
}

void LocalGame::resume(Record record) {
    const bool isUnderWay = record.tree.ply() > 0;
    startGame(std::move(record), isUnderWay);
}

void LocalGame::replaceWith(Record record) {
    const bool isUnderWay = record.tree.ply() > 0;
    replaceGame(std::move(record), isUnderWay);
}

void LocalGame::replaceGame(Record next, bool paused) {
    // After several replacements in a row, the game to come back to is still the first.
    if (!canRestoreGame()) {
        const bool isWorthKeeping =
            record().hasBeenPlayed() && !tree().isOver() && !record().hasRemotePlayer();
        replaced_ = isWorthKeeping ? std::optional(record()) : std::nullopt;
    }
    next = withIdAndTime(std::move(next));
    replacedBy_ = next.id;
    startGame(std::move(next), paused);
}

void LocalGame::restoreGame() {
    if (canRestoreGame())
        resume(*std::exchange(replaced_, std::nullopt));
}

void LocalGame::startGame(Record record, bool paused) {
    // Only the settings say what may run, so someone else's record does not get to choose among
    // them.
    const auto mayRun = [&](const PlayerInfo& player) {
        return settings_.programOf(player) && !record.imported;
    };
    for (const Seat seat : bothSeats)
        if (PlayerInfo& player = record.players[seat];
            player.isEngine() && !mayRun(player) && !record.tree.isOver()) {
            player = PlayerInfo::computer(record.tree.kind().defaultLevel);
            record.assisted = true;
        }
    updatePacing(record.players, paused);
    const PerSeat<Player*> players{
        createPlayer(Seat::First, record.players.first, !record.imported),
        createPlayer(Seat::Second, record.players.second, !record.imported)};
    controller_.setGame(withIdAndTime(std::move(record)), players);
}

Player* LocalGame::createPlayer(Seat seat, const PlayerInfo& info, bool mayRunEngine) {
    computers_[seat].reset();
    if (!info.isComputer())
        return info.isHuman() ? &human_ : nullptr;
    computers_[seat] = std::make_unique<PacedPlayer>(createComputer(info, mayRunEngine), pacing_);
    return computers_[seat].get();
}

std::unique_ptr<Player> LocalGame::createComputer(const PlayerInfo& info, bool mayRunEngine) {
    if (const EngineProgram* program = settings_.programOf(info); program && mayRunEngine)
        return std::make_unique<EnginePlayer>(
            *program, tree().kind().createEngineClient(),
            [this] { return EnginePlayer::TimeLimits{settings_.thinkingTime}; }, &quittingEngines_);
    // A finished game keeps the name of an engine that may not run. After Undo, this level stands
    // in.
    const std::string level = info.isEngine() ? tree().kind().defaultLevel : info.name;
    return std::make_unique<ComputerPlayer>(tree().kind().strategies.at(level),
                                            [this, level] { return requestFor(level); });
}

MoveRequest LocalGame::requestFor(const std::string& level) {
    MoveRequest request{random_.next()};
    // One core is left to the interface.
    if (level == tree().kind().timedLevel)
        request.budget = {settings_.thinkingTime,
                          std::clamp(QThread::idealThreadCount() - 1, 1, 8)};
    if (observationSource_ && observedSeat())
        request.observations = observationSource_(record(), *observedSeat());
    return request;
}

Status LocalGame::play(std::string_view move) {
    if (tree().isOver())
        return gameIsOver();
    if (record().hasRemotePlayer())
        return phrase("Game", "It is not your turn.");
    if (!isHumanToMove())
        return phrase("Game", "One moment: it is the computer's turn.");
    if (tree().position().play(move))
        replaced_.reset();
    return human_.play(move);
}

bool LocalGame::canResign() const {
    return record().humanCount() > 0 && !record().hasRemotePlayer() && !tree().isOver() &&
           tree().ply() > 0;
}

void LocalGame::resign() {
    const Seat toMove = tree().position().toMove();
    if (canResign())
        controller_.terminate(Termination::Resignation, isHumanToMove() ? toMove : opponent(toMove),
                              tree().current());
}

void LocalGame::undo() {
    if (!canUndo())
        return;
    if (!record().lastHumanNode()) {
        restoreGame();
        return;
    }
    const NodeId undone = *record().lastHumanNode();
    // Only a lone human's own secret move can be taken back without having shown anything.
    const bool hasSeenNothing = !tree().isOver() && record().humanCount() < 2 &&
                                tree().positionBefore(tree().current()).isSecretPhase();
    if (record().humanCount() > 0 && !hasSeenNothing)
        controller_.markAssisted();
    pauseAt(tree().node(undone).parent);
}

void LocalGame::redo() {
    if (!canRedo())
        return;
    const auto needsNoHuman = [this](const Node& node) {
        return record().humanCount() > 0 && !record().players[node.position->toMove()].isHuman();
    };
    NodeId target = *tree().next();
    while (needsNoHuman(tree().node(target)) && !tree().node(target).children.empty())
        target = tree().node(target).children.front();
    pauseAt(target);
}

void LocalGame::pauseAt(NodeId node) {
    updatePacing(record().players, true);
    controller_.goTo(node);
}

void LocalGame::setPaused(bool paused) {
    updatePacing(record().players, paused);
    controller_.restartTurn();
}

void LocalGame::step() {
    updatePacing(record().players, true);
    pacing_.isStepping = true;
    controller_.restartTurn();
}

void LocalGame::updatePacing(const PerSeat<PlayerInfo>& players, bool paused) {
    pacing_.isBetweenComputers = players.first.isComputer() && players.second.isComputer();
    pacing_.isPaused = paused && pacing_.isBetweenComputers;
    pacing_.isStepping = false;
}

} // namespace quadrille
