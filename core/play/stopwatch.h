#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>
#include <optional>

namespace quadrille {

/// Measures the time for which the program is awake. No system clock leaves out the time for which
/// a process is suspended, so it ticks while it runs, and takes a long gap between ticks for sleep.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    Stopwatch();

    void start(std::optional<std::chrono::milliseconds> limit = {});
    /// Gives the time since the start, or none if it was not running.
    std::chrono::milliseconds stop();
    bool isRunning() const { return sinceTick_.isValid(); }
    std::chrono::milliseconds elapsed() const;

signals:
    /// A few times a second, until the limit.
    void ticked();
    void limitReached();

private:
    std::chrono::nanoseconds awakeSinceTick() const;
    void scheduleTick();
    void tick();

    std::chrono::nanoseconds beforeTick_{};
    std::optional<std::chrono::milliseconds> limit_;
    QElapsedTimer sinceTick_;
    QTimer timer_;
};

} // namespace quadrille
