#pragma once

#include "core/library/game_summary.h"
#include "core/library/index_entry.h"

#include <stop_token>

namespace quadrille::library {

/// A game in the archive.
struct OwnFile {
    /// In the data folder.
    QString name;
    qint64 bytes = 0;
    qint64 modified = 0;
    IndexEntry entry = {};
    QByteArray visits = {};
    GameSummary summary = {};

    bool isUnchanged(const OwnFile& other) const {
        return name == other.name && bytes == other.bytes && modified == other.modified;
    }
};

struct OwnFiles {
    /// By name.
    std::vector<OwnFile> files;
    /// The names of those that could not be read.
    QStringList unreadable;
};

/// Looks at the archive. An index in the data folder spares it those that it has read
/// before.
OwnFiles readOwnFiles(const QString& dataFolder, const GameList& games,
                      const std::stop_token& stop = {});

} // namespace quadrille::library
