#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace quadrille {

/// Measures a stretch of time, and can raise an alarm when it passes a limit.
class Stopwatch {
public:
    explicit Stopwatch(std::function<void()> onLimit) {
        alarm_.setSingleShot(true);
        alarm_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&alarm_, &QTimer::timeout, &alarm_, std::move(onLimit));
    }

    void start(std::optional<std::chrono::milliseconds> limit) {
        sinceStart_.start();
        if (limit)
            alarm_.start(*limit);
    }

    /// Gives the time since the start, or none if it was not running.
    std::chrono::milliseconds stop() {
        const auto time = elapsed();
        sinceStart_.invalidate();
        alarm_.stop();
        return time;
    }

    bool isRunning() const { return sinceStart_.isValid(); }
    std::chrono::milliseconds elapsed() const {
        return std::chrono::milliseconds(isRunning() ? sinceStart_.elapsed() : 0);
    }

private:
    QElapsedTimer sinceStart_;
    QTimer alarm_;
};

} // namespace quadrille
