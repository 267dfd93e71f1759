#include "core/library/library.h"

#include "core/game/merge.h"
#include "core/storage/files.h"

#include <QDir>

#include <thread>

namespace quadrille::library {
namespace {

using namespace std::chrono_literals;

/// Above the number of any imported record.
constexpr GameId firstOwnId = 1 << 30;
/// A last segment with fewer records is built again with the new ones, so that they stay few.
constexpr std::size_t fewRecords = 1000;

Text cancelled() {
    return phrase("Library", "The import was cancelled.");
}

/// False after a stop.
bool waitFor(std::unique_lock<std::mutex>& lock, const std::stop_token& stop) {
    while (!lock.owns_lock() && !stop.stop_requested())
        if (!lock.try_lock())
            std::this_thread::sleep_for(5ms);
    return lock.owns_lock();
}

} // namespace

Library::Library(Location location, GameList games, std::function<void(const Text&)> notify)
    : location_(std::move(location)), games_(std::move(games)), notify_(std::move(notify)),
      own_(std::make_shared<std::map<GameId, OwnFile>>()) {}

Status Library::openFile() {
    if (!isSuspect_ && file_ && file_->isCurrent())
        return success;
    auto opened = openGameFile(location_, games_, notify_);
    if (!opened)
        return opened.error();
    isSaved_ = opened->isSaved;
    file_ = std::make_shared<const GameFile>(std::move(opened->games));
    return success;
}

Result<std::vector<IndexSegment>> Library::indexFile(const Request& request) {
    const QString folder = location_.indexFolder();
    std::vector<IndexSegment> segments;
    const auto indexed = [&] {
        return segments.empty() ? 0 : segments.back().first() + segments.back().count();
    };
    // One that could not be saved is only in the last snapshot.
    const std::vector<IndexSegment> known = latest_ ? latest_->segments : segments;
    std::optional<std::size_t> firstNew;
    while (indexed() < file_->count()) {
        const auto same = std::ranges::find(known, indexed(), &IndexSegment::first);
        auto found = same != known.end() && same->isInMemory() && same->describes(*file_)
                         ? *same
                         : IndexSegment::load(folder, *file_, indexed());
        if (found && found->first() != damagedSegment_ &&
            (found->count() >= fewRecords || indexed() + found->count() == file_->count())) {
            segments.push_back(std::move(*found));
            continue;
        }
        firstNew = firstNew.value_or(indexed());
        auto built = IndexSegment::build(folder, *file_, indexed(), games_, request.stop);
        if (!built)
            return built.error();
        segments.push_back(std::move(*built));
        request.report(static_cast<double>(indexed() - *firstNew) /
                       static_cast<double>(file_->count() - *firstNew));
    }
    damagedSegment_ = noSegment;
    if (firstNew)
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*[0-9]+*[0-9]"}, QDir::Files))
            if (std::ranges::count(segments, folder + '/' + file.fileName(), &IndexSegment::path) ==
                0)
                QFile::remove(file.filePath());
    return segments;
}

void Library::lookAtOwnFiles(const Request& request) {
    if (location_.dataFolder.isEmpty() || !areGamesStale_.exchange(false))
        return;
    std::map<GameId, OwnFile> own;
    for (OwnFiles found = readOwnFiles(location_.dataFolder, games_, request.stop);
         OwnFile & file : found.files) {
        const GameId id = ownIds_.try_emplace(file.name, firstOwnId + ownIds_.size()).first->second;
        own.emplace(id, std::move(file));
    }
    if (request.stop.stop_requested())
        areGamesStale_ = true;
    if (!std::ranges::equal(own, *own_, [](const auto& a, const auto& b) {
            return a.second.isUnchanged(b.second);
        }))
        own_ = std::make_shared<const std::map<GameId, OwnFile>>(std::move(own));
}

Result<SnapshotPtr> Library::snapshot(const Request& request) {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (const std::scoped_lock guard(latestMutex_);
        !lock && request.isInAHurry && latest_ && isIndexing_)
        return latest_;
    if (!waitFor(lock, request.stop))
        return cancelled();
    if (const Status opened = openFile(); !opened)
        return opened.error();
    lookAtOwnFiles(request);
    if (latest_ && latest_->imported == file_ && latest_->own == own_ &&
        latest_->catalogue.locale() == QLocale())
        return latest_;

    isIndexing_ = !latest_ || latest_->imported != file_;
    auto segments = indexFile(request);
    isIndexing_ = false;
    if (!segments) {
        isSuspect_ = isSuspect_ || !request.stop.stop_requested();
        return segments.error();
    }
    bool isSound = true;
    Catalogue catalogue(games_, [&](const Catalogue::AddCopy& add) {
        const auto addImported = [&](std::size_t record, const IndexEntry& entry) {
            add(static_cast<GameId>(record + 1), Source::Imported, entry);
        };
        for (const IndexSegment& segment : *segments)
            if (!segment.forEachEntry(addImported))
                isSound = false;
        for (const auto& [id, file] : *own_)
            add(id, Source::Played, file.entry);
    });
    if (const bool wasSuspect = isSuspect_.exchange(!isSound); !isSound) {
        lock.unlock();
        return wasSuspect ? phrase("Files", "The file is damaged.") : snapshot(request);
    }
    const std::scoped_lock guard(latestMutex_);
    return latest_ = std::make_shared<const Snapshot>(
               Snapshot{file_, std::move(*segments), own_, std::move(catalogue)});
}

void Library::discard(const IndexSegment& damaged) {
    damagedSegment_ = damaged.first();
    isSuspect_ = true;
}

Result<Record> Library::readGame(GameId id, const std::stop_token& stop) {
    const auto now = snapshot({.stop = stop, .isInAHurry = true});
    if (!now)
        return now.error();
    const auto& [imported, segments, own, catalogue] = **now;
    const Entry* entry = catalogue.find(id);
    if (entry == nullptr)
        return phrase("Library", "That game is no longer in the library.");
    std::vector<Record> copies;
    for (const GameId copy : catalogue.copiesOf(*entry)) {
        Result<Record> record = Text();
        if (own->contains(copy)) {
            record = readRecord(location_.dataFolder + '/' + own->at(copy).name, games_);
        } else if (const Status read = imported->read(copy - 1,
                                                      [&](const QByteArray& text) {
                                                          record = decodeRecord(text, games_);
                                                          return false;
                                                      });
                   !read) {
            isSuspect_ = true;
            record = read.error();
        }
        if (!record)
            return record;
        copies.push_back(std::move(*record));
    }
    ReadResult merged = mergeCopies(std::move(copies));
    if (merged.warning)
        notify_(*merged.warning);
    return std::move(*merged.record);
}

Status Library::append(const std::function<void(GameAppender&)>& work,
                       const std::stop_token& stop) {
    QLockFile lockFile(location_.lockFile());
    std::optional<GameAppender> appender;
    {
        std::unique_lock lock(mutex_, std::defer_lock);
        if (!waitFor(lock, stop))
            return cancelled();
        // A repair that failed before may succeed now.
        if (!isSaved_)
            file_.reset();
        Status ready = openFile();
        ready = ready ? isSaved_ : ready;
        ready = ready ? takeLock(lockFile) : ready;
        if (!ready)
            return ready;
        // Another program may have added games in the meantime.
        auto current = file_->isCurrent() ? *file_ : GameFile::scan(location_.file);
        if (!current || !current->isSound())
            return current ? phrase("Files", "The file is damaged.") : current.error();
        appender.emplace(std::move(*current));
    }
    if (appender->status())
        work(*appender);
    return appender->commit();
}

Status Library::removeImportedGames() {
    const std::scoped_lock guard(mutex_);
    QLockFile lockFile(location_.lockFile());
    Status removed = takeLock(lockFile);
    removed = removed ? GameFile::clear(location_.file) : removed;
    if (removed) {
        QDir(location_.indexFolder()).removeRecursively();
        removeOldLibrary(location_);
    }
    return removed;
}

} // namespace quadrille::library
