#pragma once

#include "core/play/job.h"
#include "core/play/mailbox.h"

#include <optional>

namespace quadrille {

/// Runs one job at a time for the interface thread, and calls back on that thread. Nothing is heard
/// of a job once it has been cancelled or replaced.
template <class T>
class Errand {
public:
    /// `work` owns all that it needs.
    void start(std::function<T(std::stop_token)> work, std::function<void(T)> done) {
        cancel();
        job_.emplace(std::move(work), [this, done = std::move(done)] {
            post([this, done] {
                T result = job_->take();
                job_.reset();
                done(std::move(result));
            });
        });
    }

    /// For the work to report its progress.
    void post(std::function<void()> news) { mailbox_.post(std::move(news)); }

    bool isRunning() const { return job_.has_value(); }

    void cancel() {
        job_.reset();
        mailbox_.clear();
    }

private:
    Mailbox mailbox_;
    std::optional<Job<T>> job_;
};

} // namespace quadrille
