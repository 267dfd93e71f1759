#include "core/storage/data_folder.h"

#include "core/storage/files.h"

#include <QLoggingCategory>

namespace quadrille {
namespace {

Q_LOGGING_CATEGORY(storageLog, "quadrille.storage", QtWarningMsg)

} // namespace

DataFolder::DataFolder(const QString& path) : folder_(path), lock_(folder_.filePath("lock")) {
    connect(&writes_, &WriteQueue::failed, this, [this](const QString& file, const Text& cause) {
        qCInfo(storageLog) << file << cause.english().c_str();
        emit savingFailed(phrase("Store", "The game could not be saved to %1. %2 What was saved "
                                          "before is intact, and Quadrille keeps trying.")
                              .with(displayPath(file))
                              .with(cause));
    });
    // A full disk may have had no room for the lock.
    connect(&writes_, &WriteQueue::recovered, this, [this] {
        if (!isSecondCopy_ && !lock_.isLocked())
            lock_.tryLock(0);
    });
}

bool DataFolder::isLockedByAnother() {
    using namespace std::chrono_literals;
    const auto isRefused = [this] {
        return !lock_.tryLock(100ms) && lock_.error() == QLockFile::LockFailedError;
    };
    // A living owner also holds a system lock, which stops its file from being removed. So the file
    // may count as stale almost at once, and a damaged one shuts nobody out.
    lock_.setStaleLockTime(50ms);
    // QLockFile removes a stale file only after writing a second one, which a full disk refuses.
    return isRefused() && (!lock_.removeStaleLockFile() || isRefused());
}

void DataFolder::lock() {
    folder_.mkpath(".");
    // It holds hidden fleets, chat and keys. Windows keeps each user's data private by itself.
    QFile::setPermissions(path(), QFile::permissions(path()) &
                                      (QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    // On a read-only disk a stale lock cannot be removed, but nothing can be overwritten either.
    isSecondCopy_ = QFileInfo(path()).isWritable() && isLockedByAnother();
    if (isSecondCopy_)
        report(phrase("Store", "Quadrille is already running, and the other window keeps your "
                               "games in progress. This one starts afresh: use Save As to "
                               "keep an unfinished game."));
}

bool DataFolder::load(const QString& name, const Text& failure,
                      const std::function<Status(const QByteArray&)>& read) {
    return !isSecondCopy_ && loadShared(name, failure, read);
}

bool DataFolder::loadShared(const QString& name, const Text& failure,
                            const std::function<Status(const QByteArray&)>& read) {
    const QString file = folder_.filePath(name);
    if (!QFileInfo::exists(file))
        return true;
    const auto content = readFile(file);
    const Status done = content ? read(*content) : content.error();
    if (done)
        return true;
    const Quarantine quarantined = quarantine(file, failure.with(done.error()));
    report(quarantined.message);
    return quarantined.isPathFree;
}

void DataFolder::save(const QString& name, const QByteArray& content, const QString& protects) {
    writes_.push({folder_.filePath(name),
                  [content](const QString& path) { return writeFile(path, content); },
                  protects.isEmpty() ? QString() : folder_.filePath(protects)});
}

void DataFolder::remove(const QString& name) {
    writes_.push({folder_.filePath(name), [](const QString& path) {
                      QFile::remove(path);
                      return Status(success);
                  }});
}

void DataFolder::report(const Text& message) {
    qCInfo(storageLog) << message.english().c_str();
    emit problem(message);
}

} // namespace quadrille
