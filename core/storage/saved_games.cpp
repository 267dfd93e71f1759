#include "core/storage/saved_games.h"

#include "core/storage/files.h"

#include <QDateTime>

namespace quadrille {
namespace {

QString autosaveName(const GameKind& kind) {
    return "current/" + QString::fromStdString(kind.id) + ".qgame";
}

void fileGame(DataFolder& folder, const QString& subfolder, const Record& record) {
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(record.started), Qt::ISODate);
    const QString name = started.toString("yyyy-MM-dd-HHmmss-") +
                         QString::fromStdString(record.tree.kind().id + '-' + record.id + ".qgame");
    folder.save(subfolder + '/' + name, QByteArray::fromStdString(formatRecord(record)),
                autosaveName(record.tree.kind()));
}

} // namespace

void startAutosave(DataFolder& folder, GameSession& session) {
    const QString name = autosaveName(session.kind());
    const auto resume = [&](const QByteArray& content) -> Status {
        auto record = parseRecord(decodeText(content), {&session.kind()});
        if (!record)
            return record.error();
        session.local().resume(std::move(*record));
        return success;
    };
    const Text failure = phrase("Store", "%1: the saved game could not be resumed. %2");
    if (!folder.load(name, failure.with(session.kind().name), resume))
        return;
    QObject::connect(&session.controller(), &GameController::changed, &folder,
                     [&folder, &session, name, saved = std::string()]() mutable {
                         if (std::string text = formatRecord(session.record()); text != saved) {
                             folder.save(name, QByteArray::fromStdString(text));
                             saved = std::move(text);
                         }
                     });
}

void startArchiving(DataFolder& folder, const GameController& controller) {
    QObject::connect(&controller, &GameController::abandoning, &folder,
                     [&folder](const Record& record) { fileGame(folder, "abandoned", record); });
    QObject::connect(&controller, &GameController::finished, &folder,
                     [&] { fileGame(folder, "archive", controller.record()); });
}

} // namespace quadrille
