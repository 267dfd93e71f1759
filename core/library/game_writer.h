#pragma once

#include "core/library/catalogue.h"
#include "core/library/fingerprint.h"
#include "core/library/visit.h"

#include <deque>

namespace quadrille::library {

/// Adds and removes games in one transaction, which is lost unless it is committed.
class GameWriter {
public:
    /// It waits that long for another writer. After a stop, it commits nothing.
    GameWriter(Database& database, std::chrono::milliseconds patience, std::stop_token stop = {});

    /// The game of that key in the library, or else an analysis of it.
    std::optional<std::pair<GameId, Source>> find(GameKey key);
    /// `key` is the record's. Only an imported game's text is stored, since the others have files.
    GameId add(const Record& record, GameKey key, Source source);
    /// Adds to an imported game the variations, the annotations and the tags of this copy. False if
    /// the variations and the annotations could not be added.
    bool enrich(GameId id, const Record& record);
    /// Empty for a game that has a file of its own.
    std::string storedText(GameId id);
    void remove(GameId id);
    Status commit();

private:
    struct HashedVisit {
        qint64 hash;
        Visit visit;
    };

    int idOf(const PlayerInfo& player);
    int ruleSetOf(const GameTree& tree);
    void addVisits(const GameTree& tree, GameId id);
    void writeVisits();

    Database& database_;
    std::stop_token stop_;
    std::map<std::pair<PlayerInfo::Kind, std::string>, int> playerIds_;
    std::map<std::pair<std::string, std::string>, int> ruleSetIds_;
    /// They are written in the order of their hashes, which is many times quicker.
    std::deque<HashedVisit> visits_;
};

} // namespace quadrille::library
