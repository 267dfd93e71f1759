#include "core/net/remote_clock.h"

#include <QDateTime>

#include <utility>

namespace quadrille::net {

RemoteClock::RemoteClock(GameController& controller, Absence& absence)
    : controller_(controller), absence_(absence) {
    wait_.setParent(this);
    connect(&controller, &GameController::clockChanged, this, &RemoteClock::chargeAbsence);
    connect(&wait_, &Stopwatch::limitReached, this, [this] {
        wait_.stop();
        canClaim_ = true;
        update(turn_);
        emit claimAllowed();
    });
}

void RemoteClock::update(Turn turn) {
    turn_ = turn;
    const bool isWaiting = turn >= Turn::Peer && !isCutOff_;
    if (!isWaiting)
        endWait();
    // It ticks no longer than it must, since the peer may stay away for days.
    const bool isPeerCharged = isWaiting && turn == Turn::Peer && !canClaim_;
    controller_.setClockPaused(turn != Turn::Own && !isPeerCharged);
    const Seat peer = opponent(*loneHuman(controller_.record().players));
    if (isWaiting && !wait_.isRunning() && !canClaim_)
        wait_.start(controller_.timeOnClock(peer) + grace_);
    chargeAbsence();
}

void RemoteClock::setCutOff(bool isCutOff) {
    if (std::exchange(isCutOff_, isCutOff) != isCutOff)
        update(turn_);
}

void RemoteClock::noteMoveReceived() {
    // The usual delay is left, or the clock would jump back at every move.
    constexpr std::chrono::seconds usualDelay{4};
    if (turn_ != Turn::Peer || controller_.record().turnTime < usualDelay)
        return;
    controller_.charge(-controller_.record().turnTime);
    endWait();
    update(turn_);
}

void RemoteClock::endWait() {
    wait_.stop();
    canClaim_ = false;
}

// The controller counts only the time for which the program is awake, and reports each second of
// it.
void RemoteClock::chargeAbsence() {
    using namespace std::chrono_literals;
    const qint64 now = turn_ == Turn::Own ? QDateTime::currentMSecsSinceEpoch() : 0;
    const qint64 before = std::exchange(absence_.lastSeen, now);
    const std::chrono::milliseconds away(now - before);
    if (before == 0 || away < 2s)
        return;
    const auto forgiven = std::min(away, grace_ - absence_.graceUsed);
    absence_.graceUsed += forgiven;
    controller_.charge(away - forgiven);
}

} // namespace quadrille::net
