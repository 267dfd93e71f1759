#pragma once

#include "core/base/result.h"

#include <functional>
#include <optional>

namespace quadrille {

struct Record;
struct Reading;

/// A game found in a file. It is replayed only when it is wanted, so a long list stays small.
struct Find {
    /// To tell it from the others.
    std::string players;
    std::string date;
    Text rules;
    std::string result;
    std::function<Reading()> read;
    /// False for a bare list of moves, which any text round another record could resemble.
    bool namesItsGame = true;
};
using Finds = std::vector<Find>;
/// A reader stops once it has found more than this.
inline constexpr std::size_t mostGames = 100'000;

/// How other programs write a game down.
struct ForeignFormat {
    /// Every game in the text. An error says that there is none.
    Result<Finds> (*find)(std::string_view text) = nullptr;
    std::string (*format)(const Record& record) = nullptr;
};

} // namespace quadrille
