#pragma once

#include "core/game/record.h"

#include <QDateTime>
#include <QUuid>

namespace quadrille {

/// At most 12 of them.
inline std::string randomHexDigits(std::size_t count) {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString().substr(0, count);
}

inline std::string presentTime() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

/// Fills in the id if it is missing, and dates the game if it has been played in. Someone else's
/// game is not given a date that it never had.
inline Record withIdAndTime(Record record) {
    if (record.id.empty())
        record.id = randomHexDigits(12);
    if (!record.imported && !record.hasBeenPlayed())
        record.started.clear();
    else if (!record.imported && record.started.empty())
        record.started = presentTime();
    return record;
}

} // namespace quadrille
