#include "core/play/game_controller.h"

#include "core/play/record_id.h"

#include <QLoggingCategory>

#include <utility>

namespace quadrille {
namespace {

Q_LOGGING_CATEGORY(playLog, "quadrille.play", QtWarningMsg)

} // namespace

GameController::GameController(Record record) : record_(std::move(record)) {
    connect(&stopwatch_, &Stopwatch::limitReached, this, &GameController::timeRanOut);
    // A program that is killed then gives back no more than a second.
    connect(&stopwatch_, &Stopwatch::ticked, this, [this] {
        if (stopwatch_.elapsed() >= std::chrono::seconds(1))
            recordClock();
    });
}

void GameController::setGame(Record record, PerSeat<Player*> players) {
    if (record.id != record_.id && record_.hasBeenPlayed() && !tree().isOver())
        emit abandoning(record_);
    stopwatch_.stop();
    record_ = std::move(record);
    forfeitReason_.reset();
    players_ = {players.first, players.second};
    restartTurn();
}

void GameController::setPlayer(Seat seat, const PlayerInfo& info, Player* player) {
    Scorekeeper(record_).noteNewPlayer(seat, info);
    record_.players[seat] = info;
    players_[seat] = player;
    restartTurn();
}

void GameController::restartTurn() {
    askPlayer();
    emit changed();
}

void GameController::takeBack(NodeId node) {
    Scorekeeper(record_).noteTakeBack();
    goTo(node);
}

void GameController::goTo(NodeId node) {
    record_.tree.goTo(node);
    forgetTurn();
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

void GameController::noteHelp(Help help) {
    const Standing before = standingOf(record_);
    Scorekeeper(record_).noteHelp(help);
    if (standingOf(record_) != before)
        emit changed();
}

void GameController::restartMatch(const MatchTerms& terms) {
    startMatch(record_, terms);
    updateClock();
    emit changed();
}

std::chrono::milliseconds GameController::timeOnClock(Seat seat) const {
    const auto left = timeLeft(record_, seat);
    if (!isTimed(record_) || seat != tree().position().toMove())
        return left;
    return left - std::min(left, record_.turnTime + stopwatch_.elapsed());
}

void GameController::setClockPaused(bool paused) {
    if (std::exchange(isClockPaused_, paused) != paused)
        recordClock();
}

void GameController::recordClock() {
    if (!record_.clock)
        return;
    updateClock();
    emit clockChanged();
}

void GameController::charge(std::chrono::milliseconds time) {
    record_.turnTime += time;
    recordClock();
}

void GameController::updateClock() {
    record_.turnTime += stopwatch_.stop();
    if (!isTimed(record_) || !asked_ || (isClockPaused_ && !isThinking()))
        return;
    const Seat seat = tree().position().toMove();
    if (record_.players[seat].isHuman())
        stopwatch_.start(timeOnClock(seat));
    else if (record_.players[seat].isRemote() || isThinking())
        stopwatch_.start();
}

void GameController::forgetTurn() {
    stopwatch_.stop();
    record_.turnTime = {};
    record_.draft.clear();
}

void GameController::setDraft(const std::string& move) {
    if (std::exchange(record_.draft, move) != move)
        emit draftChanged();
}

void GameController::applyMove(const std::string& move, std::chrono::milliseconds time) {
    if (isTimed(record_)) {
        const Seat seat = tree().position().toMove();
        const auto left = timeLeft(record_, seat);
        // A computer's own figure includes any time for which the program was asleep.
        if (record_.players[seat].isComputer())
            time = std::min(time, record_.turnTime + stopwatch_.elapsed());
        if (record_.players[seat].isComputer() && time > left) {
            terminate(Termination::Time, seat, tree().current());
            return;
        }
        time = record_.players[seat].isHuman() ? left - timeOnClock(seat) : std::min(time, left);
    }
    if (const Status played = record_.tree.play(move); !played) {
        applyForfeit(illegalMove(move, played.error()));
        return;
    }
    qCDebug(playLog) << tree().kind().id.c_str() << "ply" << tree().ply() << "took" << time.count()
                     << "ms";
    record_.tree.annotate(tree().current()).time = time;
    announceMove();
}

void GameController::applyForfeit(const Text& reason) {
    const Seat seat = tree().position().toMove();
    qCWarning(playLog, "%s: %s forfeits. %s", tree().kind().id.c_str(),
              record_.players[seat].name.c_str(), reason.english().c_str());
    record_.tree.goTo(*record_.tree.addTermination(tree().current(), Termination::Forfeit, seat));
    record_.tree.annotate(tree().current()).comment = reason.english();
    forfeitReason_ = reason;
    announceMove();
}

void GameController::announceMove() {
    if (record_.started.empty() && (record_.hasBeenPlayed() || tree().isOver()))
        record_.started = presentTime();
    forgetTurn();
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
    updateClock();
}

} // namespace quadrille
