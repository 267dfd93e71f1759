#pragma once

#include "core/base/text.h"
#include "core/play/mailbox.h"

#include <QThreadPool>

#include <mutex>

namespace quadrille {

/// Writes whole files, in order, on a thread of its own, and finishes before it is destroyed. A
/// write that fails is tried again with every later one.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    struct Write {
        QString path;
        QByteArray content;
        /// A file that may hold the only other copy, and is left alone until this one is written.
        QString protects = {};
    };

    WriteQueue();

    void push(Write wanted);
    /// Calls back on this thread once every earlier write has been tried, unless `context` has
    /// gone.
    void afterWrites(QObject* context, std::function<void()> then);
    /// Tries once more to write what is left, waits, and says whether all is on the disk.
    bool flush();

signals:
    /// A file that protected another has reached the disk.
    void secured();
    /// Comes once, and not again until everything has been written.
    void failed(const QString& path, const quadrille::Text& cause);

private:
    void handToWriter(std::function<void()> task);
    void writeBacklog();

    /// Held by the writer while it works. The interface thread takes it only in `flush`.
    std::mutex backlogMutex_;
    std::vector<Write> backlog_;
    bool isFailing_ = false;
    Mailbox mailbox_;
    TaskQueue writerTasks_;
    QThreadPool writer_;
};

} // namespace quadrille
