#pragma once

#include "core/base/result.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace quadrille {

/// A JSON object whose "format" is from 1 to `newestFormat`.
inline Result<QJsonObject> parseVersioned(const QByteArray& json, int newestFormat) {
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    const int version = root["format"].toInt();
    if (version < 1)
        return phrase("Files", "The file is damaged.");
    if (version > newestFormat)
        return phrase("Files", "The file was saved by a newer Quadrille.");
    return root;
}

} // namespace quadrille
