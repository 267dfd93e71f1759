#pragma once

#include "core/base/result.h"
#include "core/play/background_task.h"

#include <QPointer>
#include <QTimer>

#include <optional>

namespace quadrille {

/// Writes whole files, in order, in the background, and finishes before it is destroyed. A write
/// that fails is tried again with every later one, and every few seconds.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    struct Write {
        QString path;
        /// Runs on the worker thread, again and again until it succeeds.
        std::function<Status(const QString& path)> perform;
        /// A file that may hold the only other copy, and is left alone until this one is written.
        QString protects = {};
    };

    WriteQueue();
    ~WriteQueue() override;

    /// Replaces any waiting write to the same path.
    void push(Write write);
    /// The one for that path that has not been started, or has failed. Null if there is none.
    const Write* findWaiting(const QString& path) const;
    void drop(const QString& path);
    /// Calls back once every earlier write has been tried, unless `context` has been destroyed.
    void afterWrites(QObject* context, std::function<void()> callback);
    /// Tries once more to write what is left, waits, and says whether all is on the disk.
    bool flush();

signals:
    /// A write that protects another file, as that of a filed game does, has reached the disk.
    void gameArchived();
    /// Comes once, and not again until everything has been written.
    void failed(const QString& path, const quadrille::Text& cause);
    /// Everything has been written, after a failure.
    void recovered();

private:
    struct Report {
        std::vector<Write> unwritten;
        bool wasGameArchived = false;
        std::optional<std::pair<QString, Text>> firstFailure;
    };
    using Callbacks = std::vector<std::pair<QPointer<QObject>, std::function<void()>>>;

    static Report writeAll(const std::vector<Write>& writes);
    void startWriting();
    void takeReport(Report report, const Callbacks& callbacks);

    std::vector<Write> waiting_;
    Callbacks callbacks_;
    bool isAnotherRoundDue_ = false;
    bool isFailing_ = false;
    QTimer retryTimer_;
    BackgroundTask task_;
};

} // namespace quadrille
