#pragma once

#include "core/storage/data_folder.h"
#include "core/storage/files.h"
#include "core/storage/habit_store.h"
#include "core/storage/json_merge.h"
#include "core/storage/progress_store.h"
#include "core/storage/saved_games.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille {

/// The data folder together with the stores that live in it.
struct GameStore {
    explicit GameStore(const QString& path) : folder(path) {}

    /// Locks the folder and loads the stores. Connect to the folder's `problem` signal first.
    void open() {
        folder.lock();
        persist(
            habits, "habits.json",
            phrase("Store", "What the computer had learnt of your habits could not be read. %1"));
        persist(progress, "notebook.json",
                phrase("Store", "Your progress in puzzles and lessons could not be read. %1"));
    }

    /// Resumes the session's game, and keeps all that happens in it.
    void keep(GameSession& session) {
        habits.observe(session);
        if (!startAutosave(folder, session))
            unsaved_.push_back(&session);
        startArchiving(folder, session.controller());
    }

    /// For the end of the program: keeps the games that have no autosave. Their sessions must be
    /// alive.
    void fileUnsavedGames() {
        for (const GameSession* session : unsaved_)
            fileUnfinishedGame(folder, session->record());
    }

    DataFolder folder;
    HabitStore habits;
    ProgressStore progress;

private:
    /// Each window writes its own changes into whatever the file holds by then.
    template <class Store>
    void persist(Store& store, const QString& name, const Text& failure) {
        if (!folder.loadShared(name, failure,
                               [&](const QByteArray& json) { return store.read(json); }))
            return;
        const auto jsonOf = [](const Store& stored) {
            return QJsonDocument::fromJson(stored.format()).object();
        };
        // From here on, only the writes use it, one after another.
        const auto written = std::make_shared<QJsonObject>(jsonOf(store));
        QObject::connect(&store, &Store::changed, &folder, [=, this, &store] {
            const auto update = [=, own = jsonOf(store)](const QString& path) {
                Status saved = updateFile(path, [&](const QByteArray& old) -> Result<QByteArray> {
                    Store onDisk;
                    if (const Status read = old.isEmpty() ? success : onDisk.read(old); !read)
                        return read.error();
                    return QJsonDocument(old.isEmpty()
                                             ? own
                                             : mergeJson(own, jsonOf(onDisk), *written).toObject())
                        .toJson();
                });
                if (saved)
                    *written = own;
                return saved;
            };
            folder.writes().push({folder.pathOf(name), update});
        });
    }

    std::vector<const GameSession*> unsaved_;
};

} // namespace quadrille
