#pragma once

#include "core/game/record.h"

#include <QDateTime>
#include <QUuid>

namespace quadrille {

/// At most 12 of them.
inline std::string randomHexDigits(std::size_t count) {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString().substr(0, count);
}

/// Fills in the id and the starting time where they are missing.
inline Record withIdAndTime(Record record) {
    if (record.id.empty())
        record.id = randomHexDigits(12);
    if (record.started.empty())
        record.started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    return record;
}

} // namespace quadrille
