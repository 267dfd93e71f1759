#include "core/statistics/history.h"

#include "core/storage/files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QHash>

namespace quadrille {
namespace {

/// To be changed with the fields of a summary.
constexpr const char* indexSignature = "Quadrille index 4";

using Index = QHash<QString, GameSummary>;

QByteArray checksumOf(const QByteArray& body) {
    return indexSignature + QCryptographicHash::hash(body, QCryptographicHash::Md5);
}

Index readIndex(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray checksum = file.read(checksumOf({}).size());
    const QByteArray body = file.readAll();
    Index index;
    QDataStream in(body);
    in.setVersion(QDataStream::Qt_6_4);
    if (checksum == checksumOf(body))
        in >> index;
    return index;
}

void writeIndex(const QString& path, const Index& index) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_4);
    out << index;
    // A failure costs only time.
    std::ignore = writeFile(path, checksumOf(body) + body);
}

History::Contents readArchive(const QDir& folder, const GameList& games,
                              const std::stop_token& stop) {
    const QString indexPath = folder.filePath("archive.index");
    const Index known = readIndex(indexPath);
    Index found;
    History::Contents contents;
    bool hasChanged = false;
    for (QDirIterator files(folder.filePath("archive"), {"*.qgame"}, QDir::Files);
         files.hasNext() && !stop.stop_requested();) {
        const QFileInfo file = files.nextFileInfo();
        const qint64 modified = file.lastModified().toMSecsSinceEpoch();
        GameSummary summary = known.value(file.fileName());
        if (summary.bytes != file.size() || summary.modified != modified) {
            const auto record = readRecord(file.filePath(), games);
            if (!record) {
                contents.unreadable << file.fileName();
                continue;
            }
            summary = GameSummary::of(*record);
            summary.file = file.fileName();
            summary.bytes = file.size();
            summary.modified = modified;
            hasChanged = true;
        }
        found.insert(summary.file, summary);
        if (summary.outcome != Outcome::Undecided)
            contents.games.push_back(std::move(summary));
    }
    if (!stop.stop_requested() && (hasChanged || found.size() != known.size()))
        writeIndex(indexPath, found);
    std::ranges::sort(contents.games, {}, [](const GameSummary& game) {
        return std::tie(game.started, game.modified, game.file);
    });
    return contents;
}

} // namespace

History::History(const QString& dataFolder, GameList games)
    : folder_(dataFolder), games_(std::move(games)) {}

QString History::pathOf(const GameSummary& game) const {
    return folder_.filePath("archive/" + game.file);
}

void History::refresh() {
    needsAnotherRead_ = isLoading();
    if (isLoading())
        return;
    task_.start([folder = folder_.path(), games = games_](
                    const std::stop_token& stop) { return readArchive(folder, games, stop); },
                [this](Contents found) {
                    contents_ = std::move(found);
                    hasBeenRead_ = true;
                    if (needsAnotherRead_)
                        refresh();
                    emit changed();
                });
}

} // namespace quadrille
