#pragma once

#include "core/formats/game_finder.h"
#include "core/storage/charset.h"

// The games in whatever a user opens, drops or pastes. docs/files.md states the limits.

namespace quadrille {

inline constexpr std::size_t maxGames = 1'000'000;

/// A file, or one in a zip, that holds a game but is not text in the charset that it was read in.
struct Misfit {
    /// Its name in the zip, or empty.
    std::string entry;
    QByteArray content;
    /// The part of it that is text, to show in one charset or another.
    QByteArray text;
    Text reason;
};

struct ImportRequest : FindRequest {
    Charset charset = {};
    /// It takes those files, in the place of their games. Without it, each is a fault.
    std::function<void(Misfit)> onMisfit = {};
};

/// Passes each game of a file or a zip to `visit`, and keeps none of them. Any thread may call it.
/// It fails if there is no game, or past a limit, which may come after some games. An entry of a
/// zip that cannot be read is passed on as a game with that fault.
Status findGames(const QByteArray& content, const ImportRequest& request, const GameVisitor& visit);

/// Names the entry of a zip in which something is wrong.
Text inZipEntry(const std::string& entry, const Text& reason);

} // namespace quadrille
