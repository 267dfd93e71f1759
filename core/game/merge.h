#pragma once

#include "core/game/record.h"

// The one way in which copies of a game are combined. It drops nothing: different comments on one
// move are both kept, with a rule of dashes between them.

namespace quadrille {

/// Adds the lines and the annotations of `other`, and gives the node at which its game as played
/// ends. The current node stays. If both trees were edited from `base`, only what `other` has
/// gained since is added, so that deletions in `tree` hold. After a failure, part has been added.
Result<NodeId> merge(GameTree& tree, const GameTree& other, const GameTree* base = nullptr);

/// One record with all that these copies of one game hold, whatever their order. They have the
/// same stones, but may lack the result or tell the opening differently. There is a warning if a
/// variation could not be added.
ReadResult mergeCopies(std::vector<Record> copies);

} // namespace quadrille
