#pragma once

#include "core/base/result.h"
#include "core/storage/write_queue.h"

#include <QDir>
#include <QLockFile>

namespace quadrille {

/// The user's data folder: its lock, and the reading and writing of its files. Names are relative
/// to the folder.
class DataFolder : public QObject {
    Q_OBJECT

public:
    explicit DataFolder(const QString& path);

    QString path() const { return folder_.path(); }
    QString pathOf(const QString& name) const { return folder_.filePath(name); }

    /// Shuts other users out, and takes the lock on the games in progress. If another copy of the
    /// program has it, reports that.
    void lock();
    bool isSecondCopy() const { return isSecondCopy_; }

    /// Passes a file to `read`, if it exists. One that cannot be read is set aside and reported
    /// with `failure`, which takes the cause. Returns whether this copy may write the file.
    bool load(const QString& name, const Text& failure,
              const std::function<Status(const QByteArray&)>& read);
    /// The same for a file that every copy of the program may write, through `updateFile`.
    bool loadShared(const QString& name, const Text& failure,
                    const std::function<Status(const QByteArray&)>& read);
    /// Writes in the background. The file `protects` is not replaced until this one is written.
    void save(const QString& name, const QByteArray& content, const QString& protects = {});
    /// In its turn among the writes.
    void remove(const QString& name);
    WriteQueue& writes() { return writes_; }

signals:
    void problem(const quadrille::Text& message);
    /// It holds until the write queue has recovered.
    void savingFailed(const quadrille::Text& message);

private:
    void report(const Text& message);
    bool isLockedByAnother();

    QDir folder_;
    QLockFile lock_;
    bool isSecondCopy_ = false;
    WriteQueue writes_;
};

} // namespace quadrille
