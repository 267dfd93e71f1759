#include "core/storage/game_store.h"

#include "core/storage/files.h"

#include <QDateTime>

namespace quadrille {

using namespace std::chrono_literals;

namespace {
constexpr const char* habitsFile = "habits.json";
constexpr const char* progressFile = "notebook.json";
} // namespace

GameStore::GameStore(const QString& folder) : folder_(folder), lock_(folder_.filePath("lock")) {
    connect(&writes_, &WriteQueue::secured, this, &GameStore::filed);
    connect(&writes_, &WriteQueue::failed, this, [this](const QString& path, const Text& cause) {
        emit problem(phrase("Store",
                            "The game could not be saved to %1. %2 What was saved before is "
                            "intact, and Quadrille tries again at every move.")
                         .with(displayPath(path))
                         .with(cause));
    });
}

void GameStore::claim() {
    folder_.mkpath(".");
    // A living owner also holds a system lock, which stops its file from being removed. So the file
    // may count as stale almost at once, and a damaged one shuts nobody out.
    lock_.setStaleLockTime(50ms);
    // On a read-only disk a stale lock cannot be removed, but nothing can be overwritten either.
    isSecondCopy_ = QFileInfo(folder()).isWritable() && !lock_.tryLock(100ms) &&
                    lock_.error() == QLockFile::LockFailedError;
    if (isSecondCopy_) {
        emit problem(phrase("Store",
                            "Quadrille is already running, and the other window keeps your "
                            "games in progress. This one starts afresh: use Save As to "
                            "keep an unfinished game."));
        return;
    }
    loadHabits();
    loadProgress();
}

bool GameStore::load(const QString& name, const Text& failure,
                     const std::function<Status(const QByteArray&)>& read) {
    const QString path = folder_.filePath(name);
    if (!QFileInfo::exists(path))
        return true;
    const auto content = readFile(path);
    const Status done = content ? read(*content) : content.error();
    if (done)
        return true;
    const Quarantine quarantined = quarantine(path, failure.with(done.error()));
    emit problem(quarantined.message);
    return quarantined.isPathFree;
}

void GameStore::loadHabits() {
    mayWriteHabits_ =
        load(habitsFile,
             phrase("Store", "What the computer had learnt of your habits could not be read. %1"),
             [this](const QByteArray& content) -> Status {
                 auto book = HabitBook::parse(content);
                 if (!book)
                     return book.error();
                 habits_ = std::move(*book);
                 return success;
             });
}

void GameStore::loadProgress() {
    if (load(progressFile,
             phrase("Store", "Your progress in puzzles and lessons could not be read. %1"),
             [this](const QByteArray& content) { return progressStore_.read(content); }))
        connect(&progressStore_, &ProgressStore::changed, this,
                [this] { save(progressFile, progressStore_.format()); });
}

void GameStore::saveHabits() {
    if (mayWriteHabits_)
        save(habitsFile, habits_.format());
}

void GameStore::forgetHabits(const std::string& gameId) {
    habits_.forget(gameId);
    saveHabits();
}

QString GameStore::autosavePath(const GameKind& kind) const {
    return folder_.filePath("current/" + QString::fromStdString(kind.id) + ".qgame");
}

void GameStore::keep(GameTable& table) {
    const QString path = autosavePath(table.kind());
    table.consult(habits_);
    const bool mayWrite = !isSecondCopy_ && resume(table, path);

    connect(&table, &GameTable::abandoning, this,
            [this](const Record& record) { file("abandoned", record); });
    const auto archive = [this, &table] {
        if (!table.match().isOver())
            return;
        file("archive", table.record());
        if (const auto human = table.studiedSide()) {
            habits_.note(table.record(), *human);
            saveHabits();
        }
    };
    connect(&table, &GameTable::moved, this, archive);
    connect(&table, &GameTable::amended, this, archive);
    if (!mayWrite)
        return;
    const auto autosave = [this, &table, path, saved = std::string()]() mutable {
        if (std::string text = formatRecord(table.record()); text != saved) {
            writes_.push({path, QByteArray::fromStdString(text)});
            saved = std::move(text);
        }
    };
    connect(&table, &GameTable::changed, this, autosave);
}

bool GameStore::resume(GameTable& table, const QString& path) {
    if (!QFileInfo::exists(path))
        return true;
    auto record = readRecord(path, {&table.kind()});
    if (record) {
        table.resume(std::move(*record));
        return true;
    }
    const Quarantine quarantined =
        quarantine(path, phrase("Store", "%1: the saved game could not be resumed. %2")
                             .with(table.kind().name)
                             .with(record.error()));
    emit problem(quarantined.message);
    return quarantined.isPathFree;
}

void GameStore::file(const QString& subfolder, const Record& record) {
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate);
    const QString name =
        started.toString("yyyy-MM-dd-HHmmss-") +
        QString::fromStdString(record.match.kind().id + '-' + record.id + ".qgame");
    writes_.push({folder_.filePath(subfolder + '/' + name),
                  QByteArray::fromStdString(formatRecord(record)),
                  autosavePath(record.match.kind())});
}

} // namespace quadrille
