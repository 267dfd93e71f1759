#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace quadrille {

bool isZip(const QByteArray& content);

struct ZipEntry {
    std::string name;
    /// Or why it cannot be unpacked.
    Result<QByteArray> content;
    /// The share of the entries that have been visited, with this one.
    double shareDone;
};

/// Calls `visit` with each file, until it returns false. It refuses to unpack more than `limit`
/// in all, whatever sizes the archive claims.
Status forEachZipped(const QByteArray& zip, qint64 limit,
                     const std::function<bool(const ZipEntry&)>& visit);

} // namespace quadrille
