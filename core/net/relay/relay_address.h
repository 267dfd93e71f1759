#pragma once

#include "core/base/result.h"

#include <QUrl>

namespace quadrille::net {

inline constexpr qsizetype maxRelays = 8;

/// Addresses between spaces or lines, each once. Each must be `wss://`, or `ws://` on this machine.
Result<QList<QUrl>> parseRelays(const QString& text);

} // namespace quadrille::net
