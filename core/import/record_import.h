#pragma once

#include "core/formats/record_text.h"

#include <QByteArray>

// The games in whatever a user opens, drops or pastes. docs/files.md states the limits.

namespace quadrille {

/// At least one, or the reason why there is none.
Result<FoundGames> findGamesIn(const QByteArray& content, const GameList& games);
Result<FoundGames> findGamesInFile(const QString& path, const GameList& games);

} // namespace quadrille
