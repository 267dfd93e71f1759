#pragma once

#include "core/play/task_queue.h"

#include <QObject>

namespace quadrille {

/// Takes tasks from any thread and runs them, in order, from the event loop of its own.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox();

    void post(std::function<void()> task);
    /// Drops the tasks that have not run yet.
    void clear() { tasks_.clear(); }

signals:
    void posted(QPrivateSignal);

private:
    TaskQueue tasks_;
};

} // namespace quadrille
