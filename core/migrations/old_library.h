#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

#include <vector>

// Format 1 of the library: an SQLite file, whose table `records` holds the imported games.

namespace quadrille::library {

bool isOldLibrary(const QString& path);

struct OldLibrary {
    /// They have not been held against the rules.
    std::vector<QByteArray> records;
    /// How many there should be, or 0 if that is not known.
    std::size_t statedCount = 0;
    /// Of the games, as they were stored beside the records. Empty if they cannot all be read.
    QSet<qint64> fingerprints;
    bool isDamaged = false;
};

/// It changes nothing, and salvages what it can.
OldLibrary readOldLibrary(const QString& path);

} // namespace quadrille::library
