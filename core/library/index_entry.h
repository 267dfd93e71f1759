#pragma once

#include "core/library/identity.h"

#include <QByteArray>

// What the indexes hold of one record.

namespace quadrille::library {

/// It seeds their checksums. To be changed with anything that they hold, so that they are rebuilt.
inline constexpr quint32 indexVersion = 6;

enum class Source : std::uint8_t { Imported, Played };

/// One copy of a game. The players go by their colours.
struct IndexEntry {
    Identity identity;
    /// Empty for a record that could not be read.
    std::string game;
    std::string rules;
    /// Whether it was begun with this data folder.
    bool isOwn = false;
    PerColour<PlayerInfo> players;
    /// 0 where there is none.
    PerColour<int> ratings = {};
    int moves = 0;
    /// As `Record::started` gives it.
    std::string started;

    static IndexEntry of(const Record& record);

    template <class Entry>
    static void visitFields(Entry& entry, auto& visit) {
        visit(entry.identity.hash, entry.identity.time, entry.identity.outcome, entry.game,
              entry.rules, entry.isOwn, entry.moves, entry.started);
        for (const Colour colour : bothColours)
            visit(entry.players[colour].kind, entry.players[colour].name, entry.ratings[colour]);
    }
};

/// One game's passage through a position.
struct Visit {
    quint64 position = 0;
    /// Its number among the games whose visits are kept together.
    quint16 game = 0;
    /// The move that followed, in the position's standard orientation. Nothing where the game
    /// ended.
    std::optional<Cell> move;

    void appendTo(QByteArray& visits) const;
};

/// One for each stone of the game as played, and one for its end. None without an analysis.
std::vector<Visit> visitsOf(const GameTree& tree);
/// Those of one position.
std::vector<Visit> findVisits(const QByteArray& visits, quint64 position);

} // namespace quadrille::library
