#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>

namespace quadrille {

/// Work on a thread of its own. Destroying the job stops the work and discards its result.
///
/// The result never travels with the notice that it is ready: the owner takes it from the job that
/// it holds at that moment. A notice that outlives its job therefore delivers nothing.
template <class T>
class Job {
public:
    /// `work` owns all that it needs. `notify` is called on the worker thread.
    Job(std::function<T(std::stop_token)> work, std::function<void()> notify) {
        std::packaged_task<T(std::stop_token)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread([task = std::move(task),
                                notify = std::move(notify)](const std::stop_token& stop) mutable {
            task(stop);
            notify();
        });
    }

    bool isDone() const {
        return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
    /// Once only. Waits if the work is not done.
    T take() { return result_.get(); }

private:
    std::future<T> result_;
    std::jthread thread_;
};

} // namespace quadrille
