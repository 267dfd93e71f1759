#include "core/play/game_session.h"

#include "core/play/record_id.h"

namespace quadrille {

void GameSession::setNetworkGame(GameCommands* network) {
    network_ = network;
    emit commandsChanged();
}

void GameSession::resumeCopyOf(Record record) {
    Q_ASSERT(!isNetworked());
    for (const Seat seat : bothSeats)
        if (record.players[seat].isRemote() && !record.tree.isOver())
            record.players[seat].kind = PlayerInfo::Kind::Human;
    if (!record.id.empty())
        record.id = Record::originOf(record.id) + randomHexDigits(Record::originDigits);
    local_.replaceWith(std::move(record));
}

void GameSession::markAssisted() {
    if (record().humanCount() > 0 && !tree().isOver())
        controller_.markAssisted();
}

} // namespace quadrille
