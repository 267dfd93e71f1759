#pragma once

#include "core/library/game_file.h"
#include "core/library/index_entry.h"

// The index of the imported games. It is a folder of segments, each for a run of the library's
// records. Any part that is missing, stale or damaged fails its checksum, and is built again.

namespace quadrille::library {

/// It never changes, so any thread may use it.
class IndexSegment {
public:
    /// The one in the folder that starts with that record, if its entries are sound.
    static std::optional<IndexSegment> load(const QString& folder, const GameFile& games,
                                            std::size_t first);
    /// From that record on, as far as one segment goes. It is kept in memory if the folder cannot
    /// take it. It fails after a stop.
    static Result<IndexSegment> build(const QString& folder, const GameFile& games,
                                      std::size_t first, const GameList& kinds,
                                      const std::stop_token& stop);

    const QString& path() const { return path_; }
    std::size_t first() const { return first_; }
    std::size_t count() const { return count_; }
    bool isInMemory() const { return !unsaved_.isEmpty(); }
    bool describes(const GameFile& games) const;

    /// In the order of the records. False if they are damaged.
    bool
    forEachEntry(const std::function<void(std::size_t record, const IndexEntry&)>& visit) const;
    /// Nothing if they are damaged.
    std::optional<std::vector<Visit>> visitsTo(quint64 position) const;

private:
    IndexSegment(const QString& folder, const GameFile& games, std::size_t first,
                 std::size_t count);

    quint32 seedOf(quint32 block) const;
    std::optional<QByteArray> readBlock(quint32 block) const;

    QString path_;
    std::size_t first_;
    std::size_t count_;
    /// Of the records.
    quint32 checksum_;
    /// The content of the file, if it could not be written.
    QByteArray unsaved_;
};

} // namespace quadrille::library
