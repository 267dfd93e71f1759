#pragma once

#include "core/game/game_tree.h"

// A position as one line: a rules id, with "+free" if the rule for move 3 is lifted, then the
// moves, then any set-up after "@". It is the id of a puzzle, so it must not change.

namespace quadrille::lines {

std::string formatPosition(const GameTree& tree, NodeId node);
/// Nothing if the text is damaged, or its game is over.
std::optional<GameTree> parsePosition(const GameKind& kind, std::string_view text);

} // namespace quadrille::lines
