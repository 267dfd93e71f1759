#pragma once

#include "core/library/database.h"
#include "core/library/game_summary.h"

#include <stop_token>

namespace quadrille::library {

/// The library's file in a data folder.
QString libraryPath(const QString& dataFolder);

struct OwnGames {
    /// The finished games of the archive, oldest first.
    std::vector<GameSummary> games;
    /// The names of the files that could not be read.
    QStringList unreadable;
};

/// Brings the library in line with the folders of the user's games and analyses. Those files alone
/// decide, so the result is whole even if the database has failed.
OwnGames syncOwnGames(Database& database, const QString& dataFolder, const GameList& games,
                      const std::stop_token& stop = {});

/// The same through a second connection, so that a busy file does not fail `database`, which hears
/// only of damage. False if the work is left for another time.
bool trySyncOwnGames(Database& database, const QString& dataFolder, const GameList& games,
                     const std::stop_token& stop = {});

/// Runs `work` on the data folder's library. If that proves damaged, it is set aside and the work
/// runs again on a new one. Gives what the user must then be told.
std::optional<Text> useLibrary(const QString& dataFolder,
                               const std::function<void(Database&)>& work);

} // namespace quadrille::library
