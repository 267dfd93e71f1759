#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>
#include <vector>

// The words of a list of moves, as people write it.

namespace quadrille {

/// Split at spaces, commas and semicolons, and after a move number, as in "1.K10".
std::vector<std::string_view> moveWordsOf(std::string_view line);
/// Such as "12", "12." or "12...".
std::optional<int> moveNumberOf(std::string_view word);
/// A letter and one or two digits, whether or not any board has such a point.
bool looksLikeAPoint(std::string_view word);
/// The points of a word such as "h8i9j7". Empty if it holds anything else.
std::vector<std::string_view> pointsOfString(std::string_view word);
/// Without the marks that e-mail puts before a quoted line.
std::string_view unquoted(std::string_view line);

/// Holds the move numbers of one game against its moves. They count either pairs or single moves.
class MoveNumbering {
public:
    Status check(std::string_view number, std::size_t movesPlayed);

private:
    bool mayCountPairs_ = true;
    bool mayCountMoves_ = true;
};

} // namespace quadrille
