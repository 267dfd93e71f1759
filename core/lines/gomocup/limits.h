#pragma once

#include "core/game/strategy.h"

namespace quadrille::lines::gomocup {

/// What a manager has said of the time and the memory that the engine may use.
class Limits {
public:
    /// Takes what follows `INFO`. A key that is not about a limit is passed over.
    void read(std::string_view info);
    /// `INFO` is never answered, so a fault in it waits for this, at the next request for a move.
    Status takeComplaint() { return std::exchange(complaint_, success); }
    void startGame() { timeLeft_ = matchTime_; }
    /// Not every manager sends `time_left`, so the engine keeps the clock too.
    void spend(std::chrono::milliseconds time);
    Budget budget(int threads) const { return {turnTime_, threads, timeLeft_, memory_}; }

private:
    Status set(std::string_view key, std::string_view value);

    Status complaint_ = success;
    std::optional<std::chrono::milliseconds> turnTime_;
    std::optional<std::chrono::milliseconds> matchTime_;
    std::optional<std::chrono::milliseconds> timeLeft_;
    std::size_t memory_ = defaultMemory;
};

} // namespace quadrille::lines::gomocup
