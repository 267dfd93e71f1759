#pragma once

#include "core/import/record_import.h"
#include "core/library/catalogue.h"

namespace quadrille::library {

struct ImportReport {
    int added = 0;
    /// Those that the library held already.
    int known = 0;
    int unreadable = 0;
    /// What is wrong with the first few of those.
    std::vector<Text> faults = {};
    /// What was left out of the first few games that are not whole.
    std::vector<Text> warnings = {};
    /// The files that wait for the user to name their charset.
    std::vector<Misfit> misfits = {};
    /// Of the added and the known, in rising order.
    std::vector<GameId> ids = {};
    /// The id of the kind of game that came first.
    std::string firstGame = {};

    void add(const ImportReport& other);
};

/// Adds the games in a file's content. After a failure, a stop or a crash, none is added. A game
/// that cannot be read is left out and reported.
Result<ImportReport> importGames(Database& database, const QByteArray& content,
                                 const ImportRequest& request);

/// The record of any game in the library. `dataFolder` holds the user's own.
Result<Record> readGame(Database& database, const QString& dataFolder, GameId id,
                        const GameList& games);

/// Leaves the library empty. The user's own games come back from their files.
Status removeAllGames(Database& database);

} // namespace quadrille::library
