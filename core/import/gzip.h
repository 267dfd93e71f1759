#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace quadrille {

bool isGzip(const QByteArray& content);
/// It refuses to unpack more than `limit`.
Result<QByteArray> gunzip(const QByteArray& content, qint64 limit);

Text unpacksPast(qint64 limit);

} // namespace quadrille
