#pragma once

#include "app/cli/games.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/storage/game_store.h"
#include "tests/support/loopback.h"

namespace quadrille::test {

/// Plays as the game's second level would, if it is the human's turn.
inline void playIfDue(Table& table, Random& random) {
    if (!table.isHumanToMove())
        return;
    // The second seat may make its secret move before the first.
    PositionPtr position = table.tree().currentPosition();
    if (table.record().players[position->toMove()].isRemote())
        position = position->play(sealedMove)->position;
    const AnyStrategy& player = table.kind().strategies.at(table.kind().levels.at(1).id);
    if (!table.play(player(*position, {random.next()})))
        qFatal("A level broke the rules.");
}

/// One player's program without its window: its tables, their files and the network.
struct HeadlessApp {
    /// With relays, invitations are met through those alone.
    explicit HeadlessApp(const QString& folder, const QList<QUrl>& onlyRelays = {})
        : store(folder) {
        store.open();
        store.keep(tables);
        net::NetworkScope scope = loopback();
        scope.onlyRelays = onlyRelays;
        network.setScope(scope);
        QObject::connect(&network, &net::Network::problem, &store.folder,
                         [this](const Text& reason) { problem = reason.english(); });
        network.resume();
    }

    bool hasTable() const { return !network.couriers().empty(); }
    /// These are about its latest table with a friend. The table may have closed.
    net::Courier& courier() const { return *network.couriers().back(); }
    net::Session& session() const { return courier().session(); }
    net::RemoteTable& table() const {
        return *qobject_cast<net::RemoteTable*>(tables.all().back());
    }
    std::string moves() const { return hasTable() ? join(table().tree().moves(), " ") : "?"; }

    GameStore store;
    Tables tables;
    net::Network network{store.folder, tables, cli::gameKinds()};
    /// The last that the network has reported.
    std::string problem;
};

} // namespace quadrille::test
