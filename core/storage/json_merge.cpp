#include "core/storage/json_merge.h"

#include <QJsonArray>
#include <QJsonObject>

namespace quadrille {

QJsonValue mergeJson(const QJsonValue& own, const QJsonValue& theirs, const QJsonValue& base) {
    if (own == base || theirs == base)
        return own == base ? theirs : own;
    if (own.isObject() && theirs.isObject()) {
        QJsonObject merged = theirs.toObject();
        for (const QString& key : own.toObject().keys())
            merged.insert(key, mergeJson(own[key], theirs[key], base[key]));
        return merged;
    }
    if (!own.isArray() || !theirs.isArray())
        return base.isUndefined() ? theirs : own;
    const QJsonArray kept = own.toArray();
    const QJsonArray old = base.toArray();
    QJsonArray merged;
    for (const auto& entry : theirs.toArray())
        if (kept.contains(entry) || !old.contains(entry))
            merged.append(entry);
    for (const auto& entry : kept)
        if (!old.contains(entry) && !merged.contains(entry))
            merged.append(entry);
    return merged;
}

} // namespace quadrille
