#pragma once

#include "core/formats/record_text.h"

#include <QByteArray>
#include <QString>

class QFileDevice;

// Whole files in and out. An error gives the cause, and leaves naming the file to the caller.

namespace quadrille {

inline constexpr int maxFileMebibytes = 256;

Result<QByteArray> readFile(const QString& path);
/// Replaces the file in one step, or leaves it as it was. Makes its folder if need be.
Status writeFile(const QString& path, const QByteArray& content);
/// The same for a file that another copy of the program may write too. `update` makes the new
/// content from the old, which is empty if there is no file. A file that it refuses is set aside,
/// so that the next attempt succeeds.
Status updateFile(const QString& path,
                  const std::function<Result<QByteArray>(const QByteArray&)>& update);
/// Why the last thing that was done with it failed.
Text causeOf(const QFileDevice& file);

Result<Record> decodeRecord(const QByteArray& content, const GameList& games);
Result<Record> readRecord(const QString& path, const GameList& games);
Status writeRecord(const QString& path, const Record& record);

/// A path as the user's system writes it.
std::string displayPath(const QString& path);

/// What became of a file that could not be used. One that could not be moved out of the way must
/// not be overwritten.
struct Quarantine {
    Text message;
    bool isPathFree = false;
};
Quarantine quarantine(const QString& path, const Text& problem);

} // namespace quadrille
