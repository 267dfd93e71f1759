#pragma once

#include <QJsonValue>

namespace quadrille {

/// Makes in `theirs` the changes that led from `base` to `own`. Objects go by key, and arrays by
/// the entries that were added or removed. Where both have changed any other value, `own` holds.
/// Where both have added it, `theirs` does, since it was there first.
QJsonValue mergeJson(const QJsonValue& own, const QJsonValue& theirs, const QJsonValue& base);

} // namespace quadrille
