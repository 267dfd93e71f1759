#pragma once

#include <deque>
#include <functional>
#include <mutex>

namespace quadrille {

/// Tasks on their way from one thread to another. Qt could carry them, but ThreadSanitizer cannot
/// see Qt's locks, so Qt only carries the news that a task is waiting.
class TaskQueue {
public:
    void push(std::function<void()> task);
    /// Runs the oldest task, if there is one. It may destroy the queue.
    void runNext();
    void clear();

private:
    std::mutex mutex_;
    std::deque<std::function<void()>> tasks_;
};

} // namespace quadrille
