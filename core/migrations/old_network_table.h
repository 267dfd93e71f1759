#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace quadrille {

/// Up to version 0.2, it held the one network table, which spoke protocol 1.
inline constexpr const char* oldTableFile = "network.json";

/// That file's content as a table of today, or an empty object if it had no game. The key that both
/// sides had stands in for an invitation's secret, and `seed`, in hexadecimal, is this side's new
/// one.
Result<QJsonObject> upgradeNetworkTable(const QByteArray& content, const QString& seed);

} // namespace quadrille
