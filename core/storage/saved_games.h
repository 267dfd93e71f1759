#pragma once

#include "core/play/game_session.h"
#include "core/storage/data_folder.h"

// Listeners that keep games on the disk. The folder must outlive what they listen to.
namespace quadrille {

/// Resumes the session's saved game, then saves it at every change.
void startAutosave(DataFolder& folder, GameSession& session);
/// Files each game when it ends or is abandoned.
void startArchiving(DataFolder& folder, const GameController& controller);

} // namespace quadrille
