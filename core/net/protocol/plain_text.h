#pragma once

#include <QString>

namespace quadrille::net {

inline constexpr int maxNameLength = 30;
inline constexpr int maxChatLength = 300;

/// Someone else's words, on one line, without control characters, and cut to a length.
QString plainText(const QString& words, int longest);

} // namespace quadrille::net
