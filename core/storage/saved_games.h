#pragma once

#include "core/play/game_session.h"
#include "core/storage/data_folder.h"

// Listeners that keep games on the disk. The folder must outlive what they listen to.
namespace quadrille {

/// Resumes the session's saved game, then saves it at every change. False if this copy may not.
bool startAutosave(DataFolder& folder, GameSession& session);
/// Files each game when it ends or is abandoned.
void startArchiving(DataFolder& folder, const GameController& controller);
/// Files a game that is still on, as if it were abandoned.
void fileUnfinishedGame(DataFolder& folder, const Record& record);

/// Says whose an opened record is. One that was not begun with this folder is marked as imported,
/// and loses its id. The Scorekeeper hears of each known copy of any other. `current` is the game
/// on its tab.
Record withProvenance(const DataFolder& folder, const Record& current, Record opened);

} // namespace quadrille
