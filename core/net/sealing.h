#pragma once

#include "core/game/match.h"

#include <QString>

// A secret move is kept at home. The other side gets a hash of it first, and the move at the end.

namespace quadrille::net {

/// 256 bits from the system, in hexadecimal.
QString randomKey();
bool isKey(const QString& text);

/// The side is hashed too, so that nobody can hand the other's seal back as their own.
QString sealOf(Side side, const QString& salt, const std::string& move);

/// The same match with that side's sealed move in the open, if it is legal and fits every answer.
Result<Match> unsealed(const Match& match, Side side, const std::string& move);

} // namespace quadrille::net
