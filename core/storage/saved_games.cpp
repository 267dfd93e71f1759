#include "core/storage/saved_games.h"

#include "core/storage/files.h"

#include <QDateTime>
#include <QDirIterator>

namespace quadrille {
namespace {

QString autosaveName(const Table& table) {
    return "current/" + QString::fromStdString(table.id()) + ".qgame";
}

// Practice has a file of its own, so the game that had the first result keeps its.
void fileGame(DataFolder& folder, const QString& subfolder, const QString& autosave,
              const Record& record) {
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate);
    const QString name = started.toString("yyyy-MM-dd-HHmmss-") +
                         QString::fromStdString(record.tree.kind().id + '-' + record.id +
                                                (record.practice ? "-practice" : "") + ".qgame");
    folder.save(subfolder + '/' + name, QByteArray::fromStdString(formatRecord(record)), autosave);
}

void fileIfPlayed(DataFolder& folder, const QString& autosave, const Record& record) {
    if (record.hasBeenPlayed())
        fileGame(folder, record.tree.isOver() ? "archive" : "abandoned", autosave, record);
}

} // namespace

bool resumeSavedGame(DataFolder& folder, LocalTable& table) {
    const auto resume = [&](const QByteArray& content) -> Status {
        auto record = decodeRecord(content, {&table.kind()});
        if (!record)
            return record.error();
        if (!record->hasRemotePlayer()) {
            table.resume(std::move(*record));
            return success;
        }
        // Up to version 0.2, a network game took this file over.
        fileIfPlayed(folder, autosaveName(table), *record);
        folder.save(autosaveName(table), QByteArray::fromStdString(formatRecord(table.record())));
        return success;
    };
    const Text failure = phrase("Store", "%1: the saved game could not be resumed. %2");
    return folder.load(autosaveName(table), failure.with(table.kind().name), resume);
}

void startAutosave(DataFolder& folder, Table& table) {
    const QString name = autosaveName(table);
    const auto save = [&folder, &table, name, saved = std::make_shared<std::string>()] {
        if (std::string text = formatRecord(table.record()); text != *saved) {
            folder.save(name, QByteArray::fromStdString(text));
            *saved = std::move(text);
        }
    };
    for (const auto signal :
         {&GameController::changed, &GameController::draftChanged, &GameController::clockChanged})
        QObject::connect(&table.controller(), signal, &folder, save);
    QObject::connect(&table, &Table::closed, &folder, [&folder, &table, name] {
        table.controller().disconnect(&folder);
        fileUnfinishedGame(folder, table);
        folder.remove(name);
    });
}

void fileUnfinishedGame(DataFolder& folder, const Table& table) {
    if (table.record().hasBeenPlayed() && !table.tree().isOver())
        fileGame(folder, "abandoned", autosaveName(table), table.record());
}

void fileStrayGames(DataFolder& folder, const Tables& tables, const GameList& games) {
    if (folder.isSecondCopy())
        return;
    for (const QFileInfo& file :
         QDir(folder.pathOf("current")).entryInfoList({"*-????????.qgame"})) {
        const QString name = "current/" + file.fileName();
        if (std::ranges::any_of(tables.all(),
                                [&](const Table* table) { return autosaveName(*table) == name; }))
            continue;
        if (const auto record = readRecord(file.filePath(), games);
            record && record->hasRemotePlayer()) {
            fileIfPlayed(folder, name, *record);
            folder.remove(name);
        }
    }
}

Record withProvenance(const DataFolder& folder, const Record& current, Record opened) {
    const GameKind& kind = opened.tree.kind();
    const std::string origin = Record::originOf(opened.id);
    bool isOwn = false;
    const auto compareWith = [&](const Record& known) {
        if (origin.empty() || Record::originOf(known.id) != origin)
            return;
        isOwn = true;
        Scorekeeper(opened).noteOpenedAgain(known);
    };
    compareWith(current);
    const QString pattern = QString::fromStdString('*' + kind.id + '-' + origin + "*.qgame");
    for (const char* subfolder : {"/archive", "/abandoned"})
        for (QDirIterator files(folder.path() + subfolder, {pattern});
             !origin.empty() && files.hasNext();)
            if (const auto known = readRecord(files.next(), {&kind}))
                compareWith(*known);
    if (!isOwn) {
        Scorekeeper(opened).noteImport();
        opened.id.clear();
    }
    return opened;
}

void startArchiving(DataFolder& folder, const Table& table) {
    QObject::connect(
        &table.controller(), &GameController::abandoning, &folder,
        [&](const Record& record) { fileGame(folder, "abandoned", autosaveName(table), record); });
    QObject::connect(&table.controller(), &GameController::finished, &folder,
                     [&] { fileGame(folder, "archive", autosaveName(table), table.record()); });
}

} // namespace quadrille
