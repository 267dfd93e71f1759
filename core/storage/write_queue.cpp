#include "core/storage/write_queue.h"

#include "core/storage/files.h"

#include <QPointer>

namespace quadrille {

WriteQueue::WriteQueue() {
    writer_.setMaxThreadCount(1);
}

void WriteQueue::push(Write wanted) {
    handToWriter([this, wanted = std::move(wanted)] {
        const std::scoped_lock lock(backlogMutex_);
        std::erase_if(backlog_, [&](const Write& older) { return older.path == wanted.path; });
        backlog_.push_back(wanted);
        writeBacklog();
    });
}

void WriteQueue::afterWrites(QObject* context, std::function<void()> then) {
    auto ifWanted = [context = QPointer(context), then = std::move(then)] {
        if (context)
            then();
    };
    handToWriter([this, ifWanted] { mailbox_.post(ifWanted); });
}

void WriteQueue::handToWriter(std::function<void()> task) {
    writerTasks_.push(std::move(task));
    writer_.start([this] { writerTasks_.runNext(); });
}

bool WriteQueue::flush() {
    writer_.waitForDone();
    const std::scoped_lock lock(backlogMutex_);
    writeBacklog();
    return backlog_.empty();
}

void WriteQueue::writeBacklog() {
    for (Write& next : std::exchange(backlog_, {})) {
        if (std::ranges::find(backlog_, next.path, &Write::protects) == backlog_.end()) {
            const Status written = writeFile(next.path, next.content);
            if (written && !next.protects.isEmpty())
                mailbox_.post([this] { emit secured(); });
            if (written)
                continue;
            if (!std::exchange(isFailing_, true))
                mailbox_.post([this, path = next.path, cause = written.error()] {
                    emit failed(path, cause);
                });
        }
        backlog_.push_back(std::move(next));
    }
    isFailing_ = !backlog_.empty();
}

} // namespace quadrille
