#include "core/play/game_session.h"

#include "core/play/record_id.h"

namespace quadrille {

GameSession::GameSession(const GameKind& kind, GameSettings settings, std::uint64_t seed)
    : controller_({*GameTree::start(kind)}), local_(controller_, std::move(settings), seed) {
    connect(&controller_, &GameController::timeRanOut, this, [this] { commands().loseOnTime(); });
    connect(&controller_, &GameController::changed, this, &GameSession::pauseLocalClock);
}

void GameSession::setOnShow(bool isOnShow) {
    isOnShow_ = isOnShow;
    pauseLocalClock();
}

// A network game that has lost its table cannot go on.
void GameSession::pauseLocalClock() {
    if (!isNetworked())
        controller_.setClockPaused(!isOnShow_ || record().hasRemotePlayer());
}

void GameSession::setNetworkGame(GameCommands* network) {
    network_ = network;
    pauseLocalClock();
    emit commandsChanged();
}

void GameSession::resumeCopyOf(Record record) {
    Q_ASSERT(!isNetworked());
    for (const Seat seat : bothSeats)
        if (record.players[seat].isRemote() && !record.tree.isOver())
            record.players[seat].kind = PlayerInfo::Kind::Human;
    // It is no part of the match that is being played here.
    startMatch(record, {record.clock});
    if (!record.id.empty())
        record.id = Record::originOf(record.id) + randomHexDigits(Record::originDigits);
    local_.replaceWith(std::move(record));
}

} // namespace quadrille
