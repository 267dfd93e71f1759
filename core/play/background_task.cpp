#include "core/play/background_task.h"

namespace quadrille {

#ifdef __MINGW32__
// MinGW frees a thread's variables before it runs their destructors (GCC bug 83562). Qt keeps one
// for compiled regular expressions, so a thread that had matched one would crash as it ended.
static void interpretRegularExpressions() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(interpretRegularExpressions)
#endif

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
