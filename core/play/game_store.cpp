#include "core/play/game_store.h"

#include "core/play/files.h"

#include <QDateTime>

namespace quadrille {

using namespace std::chrono_literals;

GameStore::GameStore(const QString& folder) : folder_(folder), lock_(folder_.filePath("lock")) {
    writer_.setMaxThreadCount(1);
}

void GameStore::claim() {
    folder_.mkpath(".");
    // A living owner also holds a system lock, which stops its file from being removed. So the file
    // may count as stale almost at once, and a damaged one shuts nobody out.
    lock_.setStaleLockTime(50ms);
    isSecondCopy_ = !lock_.tryLock(100ms) && lock_.error() == QLockFile::LockFailedError;
    if (isSecondCopy_)
        emit trouble(phrase("Store",
                            "Quadrille is already running, and the other window keeps your "
                            "games in progress. This one starts afresh: use Save As to "
                            "keep an unfinished game."));
}

void GameStore::keep(GameTable& table) {
    const QString path =
        folder_.filePath("current/" + QString::fromStdString(table.kind().id) + ".qgame");
    const bool mayWrite = !isSecondCopy_ && resume(table, path);

    connect(&table, &GameTable::abandoning, this,
            [this](const Record& record) { file("abandoned", record); });
    connect(&table, &GameTable::moved, this, [this, &table] {
        if (table.match().isOver())
            file("archive", table.record());
    });
    if (!mayWrite)
        return;
    const auto save = [this, &table, path, saved = std::string()]() mutable {
        if (std::string text = formatRecord(table.record()); text != saved) {
            write(path, text);
            saved = std::move(text);
        }
    };
    connect(&table, &GameTable::changed, this, save);
}

bool GameStore::resume(GameTable& table, const QString& path) {
    if (!QFileInfo::exists(path))
        return true;
    auto record = readRecord(path, {&table.kind()});
    if (record) {
        table.resume(std::move(*record));
        return true;
    }
    const Rescue rescued =
        rescue(path, phrase("Store", "%1: the saved game could not be resumed. %2")
                         .with(table.kind().name)
                         .with(record.error()));
    emit trouble(rescued.message);
    return rescued.isPathFree;
}

void GameStore::file(const QString& subfolder, const Record& record) {
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate);
    const QString name =
        started.toString("yyyy-MM-dd-HHmmss-") +
        QString::fromStdString(record.match.kind().id + '-' + record.id + ".qgame");
    write(folder_.filePath(subfolder + '/' + name), formatRecord(record));
}

void GameStore::write(const QString& path, const std::string& text) {
    writer_.start([this, path, content = QByteArray::fromStdString(text)] {
        QMetaObject::invokeMethod(
            this, [this, path, written = writeFile(path, content)] { noteResult(path, written); },
            Qt::QueuedConnection);
    });
}

void GameStore::noteResult(const QString& path, const Status& written) {
    const QString folder = QFileInfo(path).path();
    if (written)
        failingFolders_.erase(folder);
    else if (failingFolders_.insert(folder).second)
        emit trouble(phrase("Store",
                            "The game could not be saved to %1. %2 What was saved before is "
                            "intact, and Save As can put this game elsewhere.")
                         .with(displayPath(path))
                         .with(written.error()));
}

} // namespace quadrille
