#pragma once

#include "core/play/tables.h"
#include "core/storage/data_folder.h"

// Listeners that keep games on the disk. The folder must outlive what they listen to.
namespace quadrille {

/// False if this copy of the program may not write the table's file.
bool resumeSavedGame(DataFolder& folder, LocalTable& table);
/// Saves the table's game at every change, and removes the file when the table closes.
void startAutosave(DataFolder& folder, Table& table);
/// Files each game when it ends or is abandoned.
void startArchiving(DataFolder& folder, const Table& table);
/// Files a game that is still on, as if it were abandoned.
void fileUnfinishedGame(DataFolder& folder, const Table& table);
/// Files the games of the remote tables that an earlier run left, and that this one has not taken
/// up.
void fileStrayGames(DataFolder& folder, const Tables& tables, const GameList& games);

/// Says whose an opened record is. One that was not begun with this folder is marked as imported,
/// and loses its id. The Scorekeeper hears of each known copy of any other. `current` is the game
/// on its tab.
Record withProvenance(const DataFolder& folder, const Record& current, Record opened);

} // namespace quadrille
