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

/// Fills in the id and the starting time where they are missing. Someone else's game is not given a
/// date that it never had.
inline Record withIdAndTime(Record record) {
    if (record.id.empty())
        record.id = randomHexDigits(12);
    if (record.started.empty() && !record.imported)
        record.started = presentTime();
    return record;
}

} // namespace quadrille
