#include "core/library/own_games.h"

#include "core/formats/record_text.h"
#include "core/library/game_writer.h"
#include "core/storage/files.h"

#include <QDataStream>
#include <QDirIterator>

#include <shared_mutex>

namespace quadrille::library {
namespace {

bool holdsNotes_own_games(const GameTree& tree) {
    return anyNode(
        tree, [&](NodeId id) { return tree.annotations(id).hasNotes() || !tree.isPlayed(id); });
}

/// To be changed with the fields of a summary, so that every file is read again.
constexpr qint32 summaryVersion = 2;
/// The files can wait for the next time, if an import is under way.
constexpr std::chrono::milliseconds patienceToSync{300};

struct IndexedFile {
    GameId game = 0;
    qint64 bytes = 0;
    qint64 modified = 0;
    std::optional<GameSummary> summary;
};

QByteArray encode(const GameSummary& summary) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_4);
    out << summaryVersion << summary;
    return QByteArray::number(qChecksum(body)) + ' ' + body;
}

/// SQLite does not notice a changed byte, so the summary has a checksum.
std::optional<GameSummary> decode(const QByteArray& stored) {
    const qsizetype space = stored.indexOf(' ');
    const QByteArray body = stored.mid(space + 1);
    QDataStream in(body);
    in.setVersion(QDataStream::Qt_6_4);
    qint32 version = 0;
    GameSummary summary;
    if (stored.left(space) != QByteArray::number(qChecksum(body)) ||
        (in >> version, version != summaryVersion))
        return std::nullopt;
    in >> summary;
    return summary;
}

class Synchroniser {
public:
    Synchroniser(Database& database, const QString& dataFolder, const GameList& games)
        : database_(database), folder_(dataFolder), games_(games) {
        loadIndex();
    }

    OwnGames run(const std::stop_token& stop) {
        for (const auto& [subfolder, source] :
             {std::pair{"archive", Source::Played}, {"analyses", Source::Analysis}})
            for (QDirIterator files(folder_.filePath(subfolder), {"*.qgame"}, QDir::Files);
                 files.hasNext() && !stop.stop_requested();) {
                const QFileInfo file = files.nextFileInfo();
                visit(subfolder + ('/' + file.fileName()), file, source);
            }
        if (stop.stop_requested())
            return {};
        for (const QString& name : indexed_.keys())
            forget(name);
        // A file that was reached through a game that is gone is looked at again next time.
        if (!indexed_.isEmpty())
            database_.run("DELETE FROM files WHERE game = 0");
        if (writer_)
            std::ignore = writer_->commit();
        std::ranges::sort(found_.games, {}, [](const GameSummary& game) {
            return std::tie(game.started, game.modified, game.file);
        });
        return std::move(found_);
    }

private:
    void loadIndex() {
        for (QSqlQuery& rows =
                 database_.run("SELECT name, game, bytes, modified, summary FROM files");
             database_.next(rows);)
            indexed_.insert(rows.value(0).toString(),
                            {rows.value(1).toInt(), rows.value(2).toLongLong(),
                             rows.value(3).toLongLong(), decode(rows.value(4).toByteArray())});
    }

    GameWriter& writer() { return writer_ ? *writer_ : writer_.emplace(database_, patienceToSync); }

    /// It asks again for the file's game, which another copy of the program may have added since.
    void forget(const QString& name) {
        GameWriter& games = writer();
        games.remove(database_.value("SELECT game FROM files WHERE name = ?", {name}).toInt());
        database_.run("DELETE FROM files WHERE name = ?", {name});
    }

    void visit(const QString& name, const QFileInfo& file, Source source) {
        const qint64 modified = file.lastModified().toMSecsSinceEpoch();
        IndexedFile known = indexed_.value(name);
        if (!known.summary || known.bytes != file.size() || known.modified != modified) {
            const auto record = readRecord(file.filePath(), games_);
            if (!record) {
                found_.unreadable << file.fileName();
                return;
            }
            known.summary = GameSummary::of(*record);
            forget(name);
            database_.run(
                "INSERT INTO files VALUES (?, ?, ?, ?, ?)",
                {name, add(*record, source), file.size(), modified, encode(*known.summary)});
        }
        indexed_.remove(name);
        known.summary->file = file.fileName();
        known.summary->modified = modified;
        if (source == Source::Played && known.summary->outcome != Outcome::Undecided)
            found_.games.push_back(std::move(*known.summary));
    }

    /// An analysis of a game that is listed is reached through that game, and so gets no id. Nor
    /// does a further copy of someone else's game, or a game whose imported copy has notes that
    /// would be lost.
    GameId add(const Record& record, Source source) {
        const GameKey key = GameKey::of(record);
        const auto copy = writer().find(key);
        if (copy && (record.imported || source == Source::Analysis) &&
            copy->second != Source::Analysis)
            return 0;
        if (copy && source == Source::Played && copy->second != Source::Played) {
            const auto imported = parseRecord(writer().storedText(copy->first), games_);
            if (imported && holdsNotes_own_games(imported->tree))
                return 0;
            writer().remove(copy->first);
        }
        return writer().add(record, key, source);
    }

    Database& database_;
    QDir folder_;
    const GameList& games_;
    /// The files that have not been met yet.
    QHash<QString, IndexedFile> indexed_;
    std::optional<GameWriter> writer_;
    OwnGames found_;
};

} // namespace

QString libraryPath(const QString& dataFolder) {
    return QDir(dataFolder).filePath("library.sqlite");
}

OwnGames syncOwnGames(Database& database, const QString& dataFolder, const GameList& games,
                      const std::stop_token& stop) {
    // Version 0.1 kept its summaries there.
    QFile::remove(QDir(dataFolder).filePath("archive.index"));
    return Synchroniser(database, dataFolder, games).run(stop);
}

bool trySyncOwnGames(Database& database, const QString& dataFolder, const GameList& games,
                     const std::stop_token& stop) {
    Database forWriting(libraryPath(dataFolder));
    syncOwnGames(forWriting, dataFolder, games, stop);
    if (forWriting.isDamaged())
        database.reportDamage();
    return forWriting.status() && !stop.stop_requested();
}

std::optional<Text> useLibrary(const QString& dataFolder,
                               const std::function<void(Database&)>& work) {
    // No other thread may have the file open while it is renamed.
    static std::shared_mutex inUse;
    static int timesSetAside = 0;
    const QString path = libraryPath(dataFolder);
    int timesBefore = 0;
    const auto findsDamage = [&] {
        const std::shared_lock lock(inUse);
        timesBefore = timesSetAside;
        Database database(path);
        work(database);
        return database.isDamaged();
    };
    if (!findsDamage())
        return std::nullopt;

    std::optional<Text> notice;
    if (const std::scoped_lock lock(inUse); timesSetAside == timesBefore) {
        ++timesSetAside;
        notice = quarantine(path,
                            phrase("Library", "The library was damaged. Your own games are back in "
                                              "a new one, but other games must be imported again."))
                     .message;
        for (const char* suffix : {"-wal", "-shm"})
            if (!QFile::exists(path))
                QFile::remove(path + suffix);
    }
    findsDamage();
    return notice;
}

} // namespace quadrille::library
