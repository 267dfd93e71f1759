#pragma once

#include <QByteArray>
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
    bool isDamaged = false;
};

/// It changes nothing, and salvages what it can.
OldLibrary readOldLibrary(const QString& path);

} // namespace quadrille::library
