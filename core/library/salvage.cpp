#include "core/library/salvage.h"

#include "core/migrations/old_analyses.h"
#include "core/migrations/old_library.h"
#include "core/storage/files.h"

#include <QDir>

namespace quadrille::library {
namespace {

QString oldPathOf(const Location& location) {
    return location.dataFolder.isEmpty() ? location.file : location.dataFolder + "/library.sqlite";
}

bool hasOldLibrary(const Location& location) {
    return location.dataFolder.isEmpty() ? isOldLibrary(location.file)
                                         : QFile::exists(oldPathOf(location));
}

/// An index is only written for games, so it shows that there were some.
bool isLost(const Location& location) {
    return QFileInfo(location.file).size() == 0 && !QDir(location.indexFolder()).isEmpty() &&
           (!location.dataFolder.isEmpty() || QFile::exists(location.file));
}

Text salvaged(std::size_t count, std::optional<std::size_t> stated) {
    return (stated >= count
                ? phrase("Library", "The library was damaged. Imported games saved: %1 of %2.")
                : phrase("Library", "The library was damaged. Imported games saved: %1. "
                                    "Any others must be imported again."))
        .with(static_cast<long long>(count))
        .with(static_cast<long long>(stated.value_or(0)));
}

/// What is wrong with one file.
struct Damage {
    QString path;
    Text notice;
};

std::optional<Damage> addOldLibrary(const QString& path, const GameList& games, GameFile& file) {
    OldLibrary old = readOldLibrary(path);
    std::vector<QByteArray> readable;
    int altered = 0;
    for (const QByteArray& text : old.records)
        if (const auto record = decodeRecord(text, games)) {
            readable.push_back(text);
            altered +=
                old.fingerprints.isEmpty() || old.fingerprints.contains(oldFingerprintOf(*record))
                    ? 0
                    : 1;
        }
    const Text notice = salvaged(
        readable.size(), old.statedCount > 0 ? std::optional(old.statedCount) : std::nullopt);
    const bool isWhole = !old.isDamaged && readable.size() == old.records.size();
    file.addUnsaved(std::move(readable));
    if (altered > 0)
        return Damage{
            path,
            phrase("Library", "%1 Of those, %2 may have been altered.").with(notice).with(altered)};
    return isWhole ? std::nullopt : std::optional(Damage{path, notice});
}

/// It also adds to the file the games of a library in format 1.
Result<std::vector<Damage>> findDamage(const Location& location, const GameList& games,
                                       GameFile& file) {
    const bool isNamed = location.dataFolder.isEmpty();
    const bool hasOld = hasOldLibrary(location);
    // A script may hand over an empty file that it has just made.
    const bool isExpected = isNamed && (hasOld || QFileInfo(location.file).size() == 0);
    std::vector<Damage> damage;
    if (isLost(location) || (!file.isSound() && !isExpected)) {
        if (isNamed && file.count() == 0 && !file.statedCount() && !isLost(location))
            return phrase("Library", "It is damaged, or it is not a library of Quadrille's.");
        damage.push_back({location.file, salvaged(file.count(), file.statedCount())});
    }
    if (auto found = hasOld ? addOldLibrary(oldPathOf(location), games, file) : std::nullopt)
        damage.push_back(std::move(*found));
    return damage;
}

/// Each notice then says where its file is kept.
Status setAside(std::vector<Damage>& damage) {
    for (auto& [path, notice] : damage) {
        if (QFileInfo(path).size() == 0)
            continue;
        const Quarantine kept = quarantine(path, notice);
        notice = kept.message;
        if (!kept.isPathFree)
            return phrase("Files", "The file is damaged.");
    }
    return success;
}

} // namespace

Status takeLock(QLockFile& lock) {
    const QString folder = QFileInfo(lock.fileName()).absolutePath();
    QDir().mkpath(folder);
    // A dead owner on this computer is noticed at once. One on another may be in a long import.
    lock.setStaleLockTime(std::chrono::hours(1));
    if (lock.tryLock(std::chrono::seconds(3)))
        return success;
    if (lock.error() == QLockFile::LockFailedError)
        return phrase("Library", "Other games are being added to it. Try again in a moment.");
    return QFileInfo(folder).isWritable()
               ? phrase("Files", "Nothing can be written there: the disk may be read-only or full.")
               : phrase("Files", "Its folder is read-only.");
}

void removeOldLibrary(const Location& location) {
    for (const char* suffix : {"", "-wal", "-shm"})
        if (const QString path = oldPathOf(location) + suffix; path != location.file)
            QFile::remove(path);
}

Result<OpenedFile> openGameFile(const Location& location, const GameList& games,
                                const std::function<void(const Text&)>& notify) {
    auto file = GameFile::scan(location.file);
    if (!file || (file->isSound() && !hasOldLibrary(location) && !isLost(location)))
        return file ? Result<OpenedFile>({std::move(*file)}) : file.error();

    // Another program may be doing the same, so the file is looked at again under the lock.
    QLockFile lock(location.lockFile());
    Status isSaved = takeLock(lock);
    if (!file->isCurrent())
        file = GameFile::scan(location.file);
    auto damage = file ? findDamage(location, games, *file) : file.error();
    if (!damage)
        return damage.error();

    if (isSaved && !location.mayRepair && !damage->empty())
        isSaved = phrase("Files", "The file is damaged.");
    if (isSaved)
        isSaved = file->rewrite([&] { return setAside(*damage); });
    for (const Damage& found : *damage)
        notify(found.notice);
    if (!isSaved)
        return OpenedFile{std::move(*file), isSaved};
    removeOldLibrary(location);
    if (file->count() == 0)
        QDir(location.indexFolder()).removeRecursively();
    file = GameFile::scan(location.file);
    return file ? Result<OpenedFile>({std::move(*file)}) : file.error();
}

} // namespace quadrille::library
