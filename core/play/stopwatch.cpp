#include "core/play/stopwatch.h"

namespace quadrille {
namespace {

using namespace std::chrono_literals;

constexpr auto tickLength = 250ms;
constexpr auto longestGapAwake = 1s;

} // namespace

Stopwatch::Stopwatch() {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Stopwatch::tick);
}

void Stopwatch::start(std::optional<std::chrono::milliseconds> limit) {
    beforeTick_ = {};
    limit_ = limit;
    sinceTick_.start();
    scheduleTick();
}

std::chrono::milliseconds Stopwatch::stop() {
    const auto time = elapsed();
    sinceTick_.invalidate();
    timer_.stop();
    return time;
}

std::chrono::milliseconds Stopwatch::elapsed() const {
    return isRunning()
               ? std::chrono::round<std::chrono::milliseconds>(beforeTick_ + awakeSinceTick())
               : 0ms;
}

std::chrono::nanoseconds Stopwatch::awakeSinceTick() const {
    const std::chrono::nanoseconds gap(sinceTick_.nsecsElapsed());
    return gap > longestGapAwake ? 0ns : gap;
}

void Stopwatch::scheduleTick() {
    timer_.start(limit_ ? std::clamp(*limit_ - elapsed(), 0ms, tickLength) : tickLength);
}

void Stopwatch::tick() {
    beforeTick_ += awakeSinceTick();
    sinceTick_.start();
    if (limit_ && elapsed() >= *limit_) {
        emit limitReached();
        return;
    }
    scheduleTick();
    emit ticked();
}

} // namespace quadrille
