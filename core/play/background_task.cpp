#include "core/play/background_task.h"

namespace quadrille {

BackgroundTask::BackgroundTask() {
    connect(this, &BackgroundTask::posted, this, &BackgroundTask::runNextCallback,
            Qt::QueuedConnection);
}

void BackgroundTask::post(std::function<void()> callback) {
    {
        const std::scoped_lock lock(mutex_);
        callbacks_.push_back(std::move(callback));
    }
    hasCallback_.notify_one();
    emit posted(QPrivateSignal());
}

void BackgroundTask::cancel() {
    thread_ = {};
    callbacks_.clear();
}

void BackgroundTask::finish() {
    while (isRunning()) {
        std::unique_lock lock(mutex_);
        hasCallback_.wait(lock, [this] { return !callbacks_.empty(); });
        lock.unlock();
        runNextCallback();
    }
}

void BackgroundTask::runNextCallback() {
    std::unique_lock lock(mutex_);
    if (callbacks_.empty())
        return;
    const auto callback = std::move(callbacks_.front());
    callbacks_.pop_front();
    lock.unlock();
    callback();
}

} // namespace quadrille
