#pragma once

#include "core/formats/numbered_line.h"
#include "core/game/game_tree.h"

#include <iosfwd>

// The part of a record between "moves:" and "end".
namespace quadrille {

/// "first" or "second".
std::string_view seatWord(Seat seat);
std::optional<Seat> parseSeat(std::string_view word);
/// With a space for each control character, so that the text cannot start a line of its own.
std::string onOneLine(std::string_view text);

void writeTree(std::ostream& out, const GameTree& tree);
/// Fills a tree that has no move. After an error, the tree holds all that came before it.
Status readTree(NumberedLines lines, GameTree& tree);

} // namespace quadrille
