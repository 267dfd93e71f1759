#pragma once

#include "core/game/game_kind.h"
#include "core/library/game_file.h"

#include <QLockFile>

// Opens the file of the imported games in whatever state it is: damaged, lost, or in format 1.

namespace quadrille::library {

struct Location {
    /// Of the imported games.
    QString file;
    /// With the user's own games. Empty for a library that is only a file.
    QString dataFolder = {};
    /// If not, a damaged file is read as far as it goes, and left as it is.
    bool mayRepair = true;

    static Location inDataFolder(const QString& folder) {
        return {folder + "/library.qgames", folder};
    }
    QString indexFolder() const { return file + ".index"; }
    QString lockFile() const { return file + ".lock"; }
};

struct OpenedFile {
    GameFile games;
    /// Or why the file on the disk could not be made to hold them.
    Status isSaved = success;
};

/// `notify` hears of any damage, and of how much was salvaged. The damaged file is kept. One that a
/// user has named, and that shows no sign of being a library, is refused and left alone.
Result<OpenedFile> openGameFile(const Location& location, const GameList& games,
                                const std::function<void(const Text&)>& notify);

/// Whoever writes to the library holds this lock. It waits a moment for another program.
Status takeLock(QLockFile& lock);
void removeOldLibrary(const Location& location);

} // namespace quadrille::library
