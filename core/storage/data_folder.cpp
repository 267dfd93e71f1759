#include "core/storage/data_folder.h"

#include "core/storage/files.h"

#include <QLoggingCategory>

namespace quadrille {
namespace {

Q_LOGGING_CATEGORY(storageLog, "quadrille.storage", QtWarningMsg)

} // namespace

DataFolder::DataFolder(const QString& path) : folder_(path), lock_(folder_.filePath("lock")) {
    connect(&writes_, &WriteQueue::failed, this, [this](const QString& file, const Text& cause) {
        report(phrase("Store", "The game could not be saved to %1. %2 What was saved before is "
                               "intact, and Quadrille tries again at every move.")
                   .with(displayPath(file))
                   .with(cause));
    });
}

void DataFolder::lock() {
    using namespace std::chrono_literals;
    folder_.mkpath(".");
    // A living owner also holds a system lock, which stops its file from being removed. So the file
    // may count as stale almost at once, and a damaged one shuts nobody out.
    lock_.setStaleLockTime(50ms);
    // On a read-only disk a stale lock cannot be removed, but nothing can be overwritten either.
    isSecondCopy_ = QFileInfo(path()).isWritable() && !lock_.tryLock(100ms) &&
                    lock_.error() == QLockFile::LockFailedError;
    if (isSecondCopy_)
        report(phrase("Store", "Quadrille is already running, and the other window keeps your "
                               "games in progress. This one starts afresh: use Save As to "
                               "keep an unfinished game."));
}

bool DataFolder::load(const QString& name, const Text& failure,
                      const std::function<Status(const QByteArray&)>& read) {
    const QString file = folder_.filePath(name);
    if (isSecondCopy_ || !QFileInfo::exists(file))
        return !isSecondCopy_;
    const auto content = readFile(file);
    const Status done = content ? read(*content) : content.error();
    if (done)
        return true;
    const Quarantine quarantined = quarantine(file, failure.with(done.error()));
    report(quarantined.message);
    return quarantined.isPathFree;
}

void DataFolder::save(const QString& name, const QByteArray& content, const QString& protects) {
    writes_.push({folder_.filePath(name), content,
                  protects.isEmpty() ? QString() : folder_.filePath(protects)});
}

void DataFolder::report(const Text& message) {
    qCInfo(storageLog) << message.english().c_str();
    emit problem(message);
}

} // namespace quadrille
