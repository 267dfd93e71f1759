#pragma once

#include "core/base/record.h"

#include <QByteArray>

// The games in whatever a user opens, drops or pastes. docs/files.md states the limits.

namespace quadrille {

/// At least one, or the reason why there is none.
Result<Finds> findGamesIn(const QByteArray& content, const GameList& games);
Result<Finds> findGamesInFile(const QString& path, const GameList& games);

} // namespace quadrille
