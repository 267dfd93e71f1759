#pragma once

#include "core/base/result.h"
#include "core/morpion/solitaire/sheet.h"

// A move is its new point and then its line's two ends, each as "x,y": "4,3/0,3/4,3".

namespace quadrille::morpion::solitaire {

/// "5T" or "5D".
std::string idOf(Lines lines);
std::optional<Lines> parseLines(std::string_view id);

/// Separated by spaces.
std::string formatMoves(std::span<const Move> moves);
/// The ends of a line may come in either order. A failure names the first move that is wrong.
Result<Sheet> parseGame(Lines lines, std::string_view text);

} // namespace quadrille::morpion::solitaire
