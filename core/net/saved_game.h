#pragma once

#include "core/net/chat.h"
#include "core/net/remote_table.h"

namespace quadrille::net {

/// The game of a network table, as network.json keeps it.
struct SavedGame {
    Record record;
    RemoteTable::State state = {};
    std::vector<Chat::Line> chat = {};

    QJsonObject toJson() const;
    /// Nothing if it is missing or damaged.
    static std::optional<SavedGame> fromJson(const QJsonObject& json, const GameList& games);
};

} // namespace quadrille::net
