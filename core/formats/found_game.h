#pragma once

#include "core/game/record.h"

#include <functional>

namespace quadrille {

/// A game found in a file. It owns its text, which is replayed only if `read` is called.
struct FoundGame {
    std::function<ReadResult()> read;
};

/// Takes each game as it is found. Returning false stops the search.
using GameVisitor = std::function<bool(FoundGame)>;

} // namespace quadrille
