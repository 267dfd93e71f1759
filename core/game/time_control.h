#pragma once

#include "core/base/result.h"

#include <chrono>
#include <string>

namespace quadrille {

/// Each player's time for a whole game, and what each move adds to it.
struct TimeControl {
    static constexpr std::chrono::minutes longestInitial{180};
    static constexpr std::chrono::seconds longestIncrement{180};

    std::chrono::seconds initial{600};
    std::chrono::seconds increment{5};

    /// In seconds: "600+5".
    std::string format() const;
    static Result<TimeControl> parse(std::string_view text);

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

} // namespace quadrille
