#include "core/storage/saved_games.h"

#include "core/storage/files.h"

#include <QDateTime>
#include <QDirIterator>

namespace quadrille {
namespace {

QString autosaveName(const GameKind& kind) {
    return "current/" + QString::fromStdString(kind.id) + ".qgame";
}

// Practice has a file of its own, so the game that had the first result keeps its.
void fileGame(DataFolder& folder, const QString& subfolder, const Record& record) {
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate);
    const QString name = started.toString("yyyy-MM-dd-HHmmss-") +
                         QString::fromStdString(record.tree.kind().id + '-' + record.id +
                                                (record.practice ? "-practice" : "") + ".qgame");
    folder.save(subfolder + '/' + name, QByteArray::fromStdString(formatRecord(record)),
                autosaveName(record.tree.kind()));
}

} // namespace

bool startAutosave(DataFolder& folder, GameSession& session) {
    const QString name = autosaveName(session.kind());
    const auto resume = [&](const QByteArray& content) -> Status {
        auto record = decodeRecord(content, {&session.kind()});
        if (!record)
            return record.error();
        session.local().resume(std::move(*record));
        return success;
    };
    const Text failure = phrase("Store", "%1: the saved game could not be resumed. %2");
    if (!folder.load(name, failure.with(session.kind().name), resume))
        return false;
    const auto save = [&folder, &session, name, saved = std::make_shared<std::string>()] {
        if (std::string text = formatRecord(session.record()); text != *saved) {
            folder.save(name, QByteArray::fromStdString(text));
            *saved = std::move(text);
        }
    };
    QObject::connect(&session.controller(), &GameController::changed, &folder, save);
    QObject::connect(&session.controller(), &GameController::draftChanged, &folder, save);
    QObject::connect(&session.controller(), &GameController::clockChanged, &folder, save);
    return true;
}

void fileUnfinishedGame(DataFolder& folder, const Record& record) {
    if (record.hasBeenPlayed() && !record.tree.isOver())
        fileGame(folder, "abandoned", record);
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

void startArchiving(DataFolder& folder, const GameController& controller) {
    QObject::connect(&controller, &GameController::abandoning, &folder,
                     [&folder](const Record& record) { fileGame(folder, "abandoned", record); });
    QObject::connect(&controller, &GameController::finished, &folder,
                     [&] { fileGame(folder, "archive", controller.record()); });
}

} // namespace quadrille
