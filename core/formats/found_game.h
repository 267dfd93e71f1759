#pragma once

#include "core/game/record.h"

#include <functional>

namespace quadrille {

/// What tells a game from the others in a file.
struct GameCaption {
    std::string players;
    std::string date = {};
    Text rules = {};
    std::string result = {};
};

/// A game found in a file. It owns its text, which is replayed only if `read` is called.
struct FoundGame {
    GameCaption caption;
    std::function<ReadResult()> read;
};

/// Takes each game as it is found. Returning false stops the search.
using GameVisitor = std::function<bool(FoundGame)>;

} // namespace quadrille
