#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

namespace quadrille::lines::engine {

using Clock = std::chrono::steady_clock;

struct SearchLimits {
    std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
    /// In plies, for the alpha-beta search.
    int depth = 60;
    Clock::time_point deadline = Clock::time_point::max();
    std::stop_token stop = {};
    /// The alpha-beta search aims at this time, and takes more in a difficult position.
    std::optional<Clock::duration> target = {};
};

/// Counts one thread's nodes, and says when its limits are reached.
class NodeCounter {
public:
    explicit NodeCounter(SearchLimits limits) : limits_(std::move(limits)) {}

    void countNode() {
        ++nodes_;
        if (nodes_ >= limits_.nodes || (nodes_ % 128 == 1 && isOutOfTime()))
            mustStop_ = true;
    }

    bool mustStop() const { return mustStop_; }
    std::int64_t nodes() const { return nodes_; }

private:
    bool isOutOfTime() const {
        return limits_.stop.stop_requested() || Clock::now() >= limits_.deadline;
    }

    SearchLimits limits_;
    std::int64_t nodes_ = 0;
    bool mustStop_ = false;
};

} // namespace quadrille::lines::engine
