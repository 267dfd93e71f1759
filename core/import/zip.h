#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace quadrille {

bool isZip(const QByteArray& content);

/// Calls `visit` with the name and the content of each file, until it fails. It refuses to unpack
/// more than `maxBytes` in all, whatever sizes the archive claims.
Status forEachZipped(const QByteArray& zip, qint64 maxBytes,
                     const std::function<Status(const std::string&, const QByteArray&)>& visit);

} // namespace quadrille
