#include "core/library/index_segment.h"

#include "core/library/batch.h"
#include "core/library/checksum.h"
#include "core/library/stream.h"
#include "core/storage/charset.h"
#include "core/storage/files.h"

#include <QBuffer>
#include <QDir>

// A segment's file starts with the offsets of its blocks and of its end. The visits are in buckets,
// by the top byte of their position, and the last block holds the entries.

namespace quadrille::library {
namespace {

constexpr quint32 buckets = 256;
constexpr quint32 entriesBlock = buckets;
/// These bound the memory that building one takes.
constexpr std::size_t maxRecords = 16'384;
constexpr std::size_t maxVisits = 700'000;

quint32 bucketOf(quint64 position) {
    return static_cast<quint32>(position >> 56U);
}

} // namespace

IndexSegment::IndexSegment(const QString& folder, const GameFile& games, std::size_t first,
                           std::size_t count)
    : path_(QString("%1/%2+%3").arg(folder).arg(first).arg(count)), first_(first), count_(count),
      checksum_(games.checksum(first, count)) {}

bool IndexSegment::describes(const GameFile& games) const {
    return first_ + count_ <= games.count() && checksum_ == games.checksum(first_, count_);
}

quint32 IndexSegment::seedOf(quint32 block) const {
    return checksumOf(bytesOf(indexVersion) + bytesOf(block), checksum_);
}

std::optional<IndexSegment> IndexSegment::load(const QString& folder, const GameFile& games,
                                               std::size_t first) {
    for (const QString& name : QDir(folder).entryList({QString::number(first) + "+*"}, QDir::Files))
        if (const std::size_t count = name.section('+', 1).toUInt();
            count > 0 && first + count <= games.count())
            if (IndexSegment segment(folder, games, first, count); segment.readBlock(entriesBlock))
                return segment;
    return std::nullopt;
}

Result<IndexSegment> IndexSegment::build(const QString& folder, const GameFile& games,
                                         std::size_t first, const GameList& kinds,
                                         const std::stop_token& stop) {
    std::vector<QByteArray> blocks(buckets + 1);
    FieldWriter entries(blocks[entriesBlock]);
    std::size_t count = 0;
    std::size_t visits = 0;
    using Indexed = std::pair<IndexEntry, std::vector<Visit>>;
    Batch<QByteArray, Indexed> batch(
        [&](const QByteArray& text) {
            const auto record = parseRecord(viewOf(text), kinds);
            return record ? Indexed(IndexEntry::of(*record), visitsOf(record->tree)) : Indexed();
        },
        [&](Indexed game) {
            IndexEntry::visitFields(game.first, entries);
            for (Visit& visit : game.second) {
                visit.game = static_cast<quint16>(count);
                visit.appendTo(blocks[bucketOf(visit.position)]);
            }
            visits += game.second.size();
            ++count;
        });
    const Status read = games.read(first, [&](const QByteArray& text) {
        batch.add(text);
        return count < maxRecords && visits < maxVisits && !stop.stop_requested();
    });
    batch.flush();
    if (!read || stop.stop_requested())
        return read ? phrase("Library", "The import was cancelled.") : read.error();

    IndexSegment segment(folder, games, first, count);
    QByteArray content((buckets + 2) * sizeof(quint32), 0);
    for (quint32 block = 0; block <= blocks.size(); ++block) {
        content.replace(block * qsizetype{sizeof block}, sizeof block,
                        bytesOf(static_cast<quint32>(content.size())));
        if (block < blocks.size())
            content += withChecksum(std::exchange(blocks[block], {}), segment.seedOf(block));
    }
    if (!writeFile(segment.path_, content))
        segment.unsaved_ = content;
    return segment;
}

std::optional<QByteArray> IndexSegment::readBlock(quint32 block) const {
    QFile file(path_);
    QBuffer memory;
    memory.setData(unsaved_);
    QIODevice& device = unsaved_.isEmpty() ? static_cast<QIODevice&>(file) : memory;
    if (!device.open(QIODevice::ReadOnly) || !device.seek(block * qint64{sizeof block}))
        return std::nullopt;
    const QByteArray bounds = device.read(2 * sizeof block).leftJustified(2 * sizeof block, 0);
    const auto start = qFromLittleEndian<quint32>(bounds.constData());
    const auto end = qFromLittleEndian<quint32>(bounds.constData() + sizeof block);
    if (start >= end || end > device.size() || !device.seek(start))
        return std::nullopt;
    return verified(device.read(end - start), seedOf(block));
}

bool IndexSegment::forEachEntry(
    const std::function<void(std::size_t, const IndexEntry&)>& visit) const {
    const auto bytes = readBlock(entriesBlock);
    if (!bytes)
        return false;
    FieldReader fields(*bytes);
    IndexEntry entry;
    for (std::size_t record = first_; !fields.atEnd(); ++record) {
        IndexEntry::visitFields(entry, fields);
        visit(record, entry);
    }
    return true;
}

std::optional<std::vector<Visit>> IndexSegment::visitsTo(quint64 position) const {
    const auto visits = readBlock(bucketOf(position));
    return visits ? std::optional(findVisits(*visits, position)) : std::nullopt;
}

} // namespace quadrille::library
