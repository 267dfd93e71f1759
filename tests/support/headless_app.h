#pragma once

#include "app/cli/games.h"
#include "core/net/network_session.h"
#include "core/storage/game_store.h"

namespace quadrille::test {

/// One player's program without its window: its tables, their files and the network session.
struct HeadlessApp {
    explicit HeadlessApp(const QString& folder) : store(folder) {
        store.open();
        store.keep(tables);
        network.emplace(store.folder, tables, cli::gameKinds());
        QObject::connect(&*network, &net::NetworkSession::closed, &store.folder,
                         [this](const Text& reason) { closeReason = reason.english(); });
    }

    /// The remote table of that game, even if it has closed, or else the local one.
    Table& table(const std::string& id) {
        for (Table* table : tables.all())
            if (table->kind().id == id && qobject_cast<net::RemoteTable*>(table) != nullptr)
                return *table;
        return tables.local(**findGame(cli::gameKinds(), id));
    }

    /// Plays as the game's second level would, if it is this side's turn.
    void playIfDue(Random& random) const {
        Table* linked = network->table();
        if (linked == nullptr || !linked->isHumanToMove())
            return;
        const Position& position = linked->tree().position();
        const AnyStrategy player = linked->kind().strategies.at(linked->kind().levels.at(1).id);
        if (!linked->play(player(position, {random.next()})))
            qFatal("A level broke the rules.");
    }

    GameStore store;
    Tables tables;
    std::optional<net::NetworkSession> network;
    /// Why the table was closed.
    std::string closeReason;
};

} // namespace quadrille::test
