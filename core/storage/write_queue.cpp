#include "core/storage/write_queue.h"

#include <algorithm>
#include <utility>

namespace quadrille {

WriteQueue::WriteQueue() {
    retryTimer_.setSingleShot(true);
    retryTimer_.setInterval(std::chrono::seconds(3));
    connect(&retryTimer_, &QTimer::timeout, this, &WriteQueue::startWriting);
}

WriteQueue::~WriteQueue() {
    disconnect();
    flush();
}

void WriteQueue::push(Write write) {
    drop(write.path);
    waiting_.push_back(std::move(write));
    startWriting();
}

const WriteQueue::Write* WriteQueue::findWaiting(const QString& path) const {
    const auto found = std::ranges::find(waiting_, path, &Write::path);
    return found == waiting_.end() ? nullptr : &*found;
}

void WriteQueue::drop(const QString& path) {
    std::erase_if(waiting_, [&](const Write& older) { return older.path == path; });
}

void WriteQueue::afterWrites(QObject* context, std::function<void()> callback) {
    callbacks_.emplace_back(context, std::move(callback));
    startWriting();
}

bool WriteQueue::flush() {
    task_.finish();
    if (!waiting_.empty())
        startWriting();
    task_.finish();
    return waiting_.empty();
}

void WriteQueue::startWriting() {
    isAnotherRoundDue_ = task_.isRunning();
    if (!isAnotherRoundDue_)
        task_.start([writes = std::exchange(waiting_, {})](
                        const std::stop_token& /*stop*/) { return writeAll(writes); },
                    [this, callbacks = std::exchange(callbacks_, {})](Report report) {
                        takeReport(std::move(report), callbacks);
                    });
}

WriteQueue::Report WriteQueue::writeAll(const std::vector<Write>& writes) {
    Report report;
    for (const Write& write : writes) {
        if (std::ranges::count(report.unwritten, write.path, &Write::protects) > 0) {
            report.unwritten.push_back(write);
        } else if (const Status written = write.perform(write.path); !written) {
            report.unwritten.push_back(write);
            if (!report.firstFailure)
                report.firstFailure.emplace(write.path, written.error());
        } else if (!write.protects.isEmpty()) {
            report.wasGameArchived = true;
        }
    }
    return report;
}

void WriteQueue::takeReport(Report report, const Callbacks& callbacks) {
    const bool wasFailing = std::exchange(isFailing_, !report.unwritten.empty());
    std::erase_if(report.unwritten, [this](const Write& older) {
        return std::ranges::count(waiting_, older.path, &Write::path) > 0;
    });
    waiting_.insert(waiting_.begin(), report.unwritten.begin(), report.unwritten.end());
    if (isAnotherRoundDue_)
        startWriting();

    if (report.firstFailure && !wasFailing)
        emit failed(report.firstFailure->first, report.firstFailure->second);
    if (isFailing_)
        retryTimer_.start();
    else if (wasFailing)
        emit recovered();
    if (report.wasGameArchived)
        emit gameArchived();
    for (const auto& [context, callback] : callbacks)
        if (context)
            callback();
}

} // namespace quadrille
