#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace quadrille {

/// Runs one piece of work at a time on a thread of its own, and calls back on the owner's thread.
/// Nothing is heard of work that has been cancelled or replaced, or whose task has been destroyed.
///
/// Qt delivers a queued call even after its sender's thread has been joined. So the callbacks wait
/// in a queue that `cancel` empties, and Qt carries only the signal to look at that queue.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    BackgroundTask();
    ~BackgroundTask() override { cancel(); }

    /// `work` takes a std::stop_token, owns all that it needs, and returns soon after a stop.
    /// `done` takes its result, and may restart or destroy the task.
    template <class Work, class Done>
    void start(Work work, Done done) {
        cancel();
        thread_ = std::jthread([this, work = std::move(work),
                                done = std::move(done)](const std::stop_token& stop) mutable {
            post([this, result = work(stop), done = std::move(done)]() mutable {
                thread_.join();
                done(std::move(result));
            });
        });
    }

    /// For the work to report its progress. The callback runs on the owner's thread.
    void post(std::function<void()> callback);
    /// True until `done` is called.
    bool isRunning() const { return thread_.joinable(); }
    /// Stops the work, waits for its thread, and drops its callbacks.
    void cancel();
    /// Blocks until nothing is running, and runs the callbacks on the way.
    void finish();

signals:
    void posted(QPrivateSignal);

private:
    void runNextCallback();

    std::mutex mutex_;
    std::condition_variable hasCallback_;
    std::deque<std::function<void()>> callbacks_;
    std::jthread thread_;
};

} // namespace quadrille
