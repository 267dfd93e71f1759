#include "core/play/game_controller.h"

#include <QLoggingCategory>

#include <utility>

namespace quadrille {
namespace {

Q_LOGGING_CATEGORY(playLog, "quadrille.play", QtWarningMsg)

} // namespace

void GameController::setGame(Record record, PerSeat<Player*> players) {
    if (record.id != record_.id && record_.hasBeenPlayed() && !tree().isOver())
        emit abandoning(record_, record);
    record_ = std::move(record);
    forfeitReason_.reset();
    players_ = {players.first, players.second};
    restartTurn();
}

void GameController::setPlayer(Seat seat, const PlayerInfo& info, Player* player) {
    record_.players[seat] = info;
    players_[seat] = player;
    restartTurn();
}

void GameController::restartTurn() {
    askPlayer();
    emit changed();
}

void GameController::goTo(NodeId node) {
    record_.tree.goTo(node);
    record_.draft.clear();
    restartTurn();
}

void GameController::terminate(Termination termination, Seat seat, NodeId after) {
    record_.tree.goTo(*record_.tree.addTermination(after, termination, seat));
    announceMove();
}

void GameController::replaceTree(GameTree tree) {
    record_.tree = std::move(tree);
    askPlayer();
    if (record_.tree.isOver())
        emit finished();
    emit changed();
}

void GameController::markAssisted() {
    if (!std::exchange(record_.assisted, true))
        emit changed();
}

void GameController::setDraft(const std::string& move) {
    if (std::exchange(record_.draft, move) != move)
        emit draftChanged();
}

void GameController::applyMove(const std::string& move, std::chrono::milliseconds time) {
    if (const Status played = record_.tree.play(move); !played) {
        applyForfeit(illegalMove(move, played.error()));
        return;
    }
    qCDebug(playLog) << tree().kind().id.c_str() << "ply" << tree().ply() << "took" << time.count()
                     << "ms";
    record_.tree.annotations(tree().current()).time = time;
    announceMove();
}

void GameController::applyForfeit(const Text& reason) {
    const Seat seat = tree().position().toMove();
    qCWarning(playLog, "%s: %s forfeits. %s", tree().kind().id.c_str(),
              record_.players[seat].name.c_str(), reason.english().c_str());
    record_.tree.goTo(*record_.tree.addTermination(tree().current(), Termination::Forfeit, seat));
    record_.tree.annotations(tree().current()).comment = reason.english();
    forfeitReason_ = reason;
    announceMove();
}

void GameController::announceMove() {
    record_.draft.clear();
    askPlayer();
    emit moved();
    if (tree().isOver())
        emit finished();
    emit changed();
}

void GameController::askPlayer() {
    if (asked_) {
        asked_->disconnect(this);
        asked_->stop();
    }
    asked_ = tree().isOver() ? nullptr : players_[tree().position().toMove()];
    if (tree().termination() != Termination::Forfeit)
        forfeitReason_.reset();
    if (asked_) {
        connect(asked_, &Player::moveChosen, this, &GameController::applyMove);
        connect(asked_, &Player::forfeited, this, &GameController::applyForfeit);
        asked_->requestMove(tree());
    }
}

} // namespace quadrille
