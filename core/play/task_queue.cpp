#include "core/play/task_queue.h"

namespace quadrille {

void TaskQueue::push(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
}

void TaskQueue::runNext() {
    std::unique_lock lock(mutex_);
    if (tasks_.empty())
        return;
    const auto task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
}

void TaskQueue::clear() {
    const std::scoped_lock lock(mutex_);
    tasks_.clear();
}

} // namespace quadrille
