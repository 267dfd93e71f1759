#pragma once

#include "core/game/strategy.h"
#include "core/lines/engine/search_limits.h"

namespace quadrille::lines::engine {

struct TimePlan {
    /// A little less than is allowed, to leave room for stopping and answering.
    Clock::duration limit;
    /// What an ordinary move should take. Nothing if time that is saved would be lost.
    std::optional<Clock::duration> target;
};

inline TimePlan planTime(const Budget& budget) {
    using namespace std::chrono_literals;
    // Games are decided early, so each move may take a fair share of what is left.
    constexpr int movesToPlanFor = 14;
    constexpr int largestShare = 4;
    const auto withMargin = [](Clock::duration time) {
        return time - std::min<Clock::duration>(time / 10, 4ms + time / 100);
    };
    if (!budget.clock)
        return {withMargin(budget.time.value_or(defaultThinkingTime)), {}};
    // A manager counts the time that each answer is on its way.
    const Clock::duration usable =
        *budget.clock - std::min<Clock::duration>(*budget.clock / 2, 300ms);
    const Clock::duration limit =
        withMargin(std::min<Clock::duration>(budget.time.value_or(1h), usable / largestShare));
    const Clock::duration target = usable / movesToPlanFor;
    return {limit, target < limit ? std::optional(target) : std::nullopt};
}

} // namespace quadrille::lines::engine
