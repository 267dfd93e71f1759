#pragma once

#include "core/game/match.h"

#include <QJsonObject>

namespace quadrille::net {

/// What one player asks another to play.
struct GameSetup {
    std::string game;
    /// Only those that are not at their defaults, so that a new option troubles no older program
    /// until it is used.
    OptionValues options = {};
    MatchTerms terms = {};

    static GameSetup of(const GameTree& tree, const MatchTerms& terms = {});
    /// The game without a move. It fails if this program does not have that game or those rules.
    Result<GameTree> start(const GameList& games) const;

    QJsonObject toJson() const;
    static std::optional<GameSetup> fromJson(const QJsonObject& json);

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

} // namespace quadrille::net
