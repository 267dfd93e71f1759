#pragma once

#include "core/formats/game_finder.h"

#include <QByteArray>

// The games in whatever a user opens, drops or pastes. docs/files.md states the limits.

namespace quadrille {

inline constexpr std::size_t maxGames = 100'000;

/// Passes each game of a text or a zip to `visit`, and keeps none of them. Any thread may call it.
/// It fails if there is no game, or past a limit, which may come after some games. An entry of a
/// zip that cannot be read is passed on as a game with that fault.
Status findGames(const QByteArray& content, const FindRequest& request, const GameVisitor& visit);

} // namespace quadrille
