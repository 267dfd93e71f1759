#pragma once

#include "core/people/notebook.h"
#include "core/play/tables.h"
#include "core/storage/data_folder.h"
#include "core/storage/habit_store.h"

namespace quadrille {

/// The data folder together with the stores that live in it.
class GameStore {
public:
    explicit GameStore(const QString& path) : folder(path) {}

    /// Locks the folder and loads the stores. Connect to the folder's `problem` signal first. The
    /// settings' file is read only to upgrade an earlier notebook.
    void open(const QString& settingsPath = {});
    /// Resumes each local table's game when the table is added, and keeps all that happens at any.
    void keep(Tables& tables);
    /// For the end of the program: files the games that have no autosave.
    void fileUnsavedGames();

    DataFolder folder;
    Notebook notebook;
    HabitStore habits{notebook.profiles()};

private:
    std::vector<QPointer<Table>> unsaved_;
};

} // namespace quadrille
