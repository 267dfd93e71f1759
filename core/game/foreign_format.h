#pragma once

#include "core/base/result.h"

#include <functional>
#include <optional>

namespace quadrille {

struct Record;
struct ReadResult;

/// A game found in a file. It is replayed only when it is wanted, so a long list stays small.
struct FoundGame {
    /// To tell it from the others.
    std::string players;
    std::string date;
    Text rules;
    std::string result;
    std::function<ReadResult()> read;
    /// False for a bare list of moves, which any text round another record could resemble.
    bool namesItsGame = true;
};
using FoundGames = std::vector<FoundGame>;
/// A reader stops once it has found more than this.
inline constexpr std::size_t maxGames = 100'000;

/// How other programs write a game down.
struct ForeignFormat {
    /// Every game in the text. An error says that there is none.
    Result<FoundGames> (*find)(std::string_view text) = nullptr;
    /// Takes only a game from the usual starting position.
    std::string (*format)(const Record& record) = nullptr;
};

} // namespace quadrille
