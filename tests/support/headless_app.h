#pragma once

#include "app/cli/games.h"
#include "core/net/network_session.h"

namespace quadrille::test {

/// One player's program without its window: the tables, their files and the network session.
struct HeadlessApp {
    explicit HeadlessApp(const QString& folder) : store(folder) {
        store.claim();
        std::map<std::string, GameTable*> byId;
        for (const GameKind* kind : cli::gameKinds()) {
            byId[kind->id] = tables
                                 .emplace_back(std::make_unique<GameTable>(
                                     *kind, GameSettings::defaultsFor(*kind)))
                                 .get();
            store.keep(*tables.back());
        }
        session.emplace(store, byId);
        QObject::connect(&*session, &net::NetworkSession::closed, &store,
                         [this](const Text& reason) { closeReason = reason.english(); });
    }

    GameTable& table(const std::string& id) const {
        return **std::ranges::find(tables, id, [](const auto& table) { return table->kind().id; });
    }

    /// Plays as the game's second level would, if it is this side's turn.
    void playIfDue(Random& random) const {
        GameTable* linked = session->duel() ? &session->duel()->table() : nullptr;
        if (linked == nullptr || !linked->isHumanToMove())
            return;
        const Position& position = linked->match().position();
        const AnyStrategy player = linked->kind().strategies.at(linked->kind().levels.at(1).id);
        if (!linked->play(player(position.view(position.toMove()), {random.next()})))
            qFatal("A level broke the rules.");
    }

    GameStore store;
    std::vector<std::unique_ptr<GameTable>> tables;
    std::optional<net::NetworkSession> session;
    /// Why the table was closed.
    std::string closeReason;
};

} // namespace quadrille::test
