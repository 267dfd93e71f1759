#pragma once

#include "core/game/record.h"

#include <QtGlobal>

namespace quadrille::library {

inline constexpr qint64 secondsInADay = qint64{24} * 60 * 60;

/// When a game started, in seconds since 1970. 0 if the record does not say.
qint64 startTimeOf(const Record& record);
/// Whether two games of the same day could have started at those times. A record that gives a date
/// alone is taken to start at noon.
bool mayBeSameStart(qint64 first, qint64 second);

/// What tells one game from another.
struct GameKey {
    /// The same for one game in any format: it goes by the rules, the moves, the result, the
    /// players' names and the day. It is stored, so it must not change.
    qint64 fingerprint = 0;
    qint64 started = 0;

    static GameKey of(const Record& record);
};

/// The id of a game's analysis. Its origin stays the same as a game goes on or is annotated
/// elsewhere, and the rest tells those versions apart.
std::string analysisIdOf(const Record& record);

} // namespace quadrille::library
