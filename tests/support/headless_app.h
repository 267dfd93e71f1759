#pragma once

#include "app/cli/games.h"
#include "core/net/network_session.h"
#include "core/storage/game_store.h"

namespace quadrille::test {

/// One player's program without its window: its games, their files and the network session.
struct HeadlessApp {
    explicit HeadlessApp(const QString& folder) : store(folder) {
        store.open();
        std::map<std::string, GameSession*> byId;
        for (const GameKind* kind : cli::gameKinds()) {
            byId[kind->id] = sessions
                                 .emplace_back(std::make_unique<GameSession>(
                                     *kind, GameSettings::defaultsFor(*kind)))
                                 .get();
            store.keep(*sessions.back());
        }
        network.emplace(store.folder, byId);
        QObject::connect(&*network, &net::NetworkSession::closed, &store.folder,
                         [this](const Text& reason) { closeReason = reason.english(); });
    }

    GameSession& session(const std::string& id) const {
        return **std::ranges::find(sessions, id,
                                   [](const auto& session) { return session->kind().id; });
    }

    /// Plays as the game's second level would, if it is this side's turn.
    void playIfDue(Random& random) const {
        GameSession* linked = network->game() ? &network->game()->session() : nullptr;
        if (linked == nullptr || !linked->commands().isHumanToMove())
            return;
        const Position& position = linked->tree().position();
        const AnyStrategy player = linked->kind().strategies.at(linked->kind().levels.at(1).id);
        if (!linked->commands().play(player(position, {random.next()})))
            qFatal("A level broke the rules.");
    }

    GameStore store;
    std::vector<std::unique_ptr<GameSession>> sessions;
    std::optional<net::NetworkSession> network;
    /// Why the table was closed.
    std::string closeReason;
};

} // namespace quadrille::test
