#pragma once

#include "core/library/catalogue.h"
#include "core/library/index_segment.h"
#include "core/library/own_games.h"
#include "core/library/salvage.h"

#include <mutex>

namespace quadrille::library {

/// The library at one moment. It never changes, so any thread may use it.
struct Snapshot {
    std::shared_ptr<const GameFile> imported;
    std::vector<IndexSegment> segments;
    /// By the id that each has for as long as the program runs.
    std::shared_ptr<const std::map<GameId, OwnFile>> own;
    Catalogue catalogue;
};
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The imported games and the user's own, each game once. Any thread may call it, and other
/// programs may have the same files open. Reading it needs no right to write.
class Library {
public:
    /// `notify` hears what the user must be told, on the thread that finds it.
    Library(Location location, GameList games, std::function<void(const Text&)> notify);

    const GameList& games() const { return games_; }

    /// The next snapshot looks at the user's own files again.
    void ownFilesChanged() { areGamesStale_ = true; }

    struct Request {
        std::stop_token stop = {};
        /// Whether the last snapshot will do, while another thread is indexing new games.
        bool isInAHurry = false;
        /// Hears what share of the new games has been indexed.
        std::function<void(double)> report = [](double /*done*/) {};
    };
    /// It salvages a damaged file, and brings the index up to date.
    Result<SnapshotPtr> snapshot(const Request& request);
    /// The next snapshot builds it again.
    void discard(const IndexSegment& damaged);

    /// All the copies of a game, merged.
    Result<Record> readGame(GameId id, const std::stop_token& stop = {});

    /// Runs `work` while no other program can change the file, and then commits what it has added.
    Status append(const std::function<void(GameAppender&)>& work, const std::stop_token& stop);
    /// Leaves only the user's own games.
    Status removeImportedGames();

private:
    static constexpr std::size_t noSegment = std::numeric_limits<std::size_t>::max();

    /// These run under the mutex.
    Status openFile();
    Result<std::vector<IndexSegment>> indexFile(const Request& request);
    void lookAtOwnFiles(const Request& request);

    Location location_;
    GameList games_;
    std::function<void(const Text&)> notify_;
    std::atomic<bool> areGamesStale_ = true;
    /// Something has failed its checksum, so nothing in memory can be trusted.
    std::atomic<bool> isSuspect_ = false;
    /// The first record of a segment that must be built again.
    std::atomic<std::size_t> damagedSegment_ = noSegment;
    std::atomic<bool> isIndexing_ = false;

    std::mutex mutex_;
    std::shared_ptr<const GameFile> file_;
    /// Why `file_` differs from what is on the disk, if it does.
    Status isSaved_ = success;
    std::shared_ptr<const std::map<GameId, OwnFile>> own_;
    std::map<QString, GameId> ownIds_;
    /// The next field is written under both mutexes, and read under either.
    std::mutex latestMutex_;
    SnapshotPtr latest_;
};

} // namespace quadrille::library
