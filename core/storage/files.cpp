#include "core/storage/files.h"

#include "core/storage/charset.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QThread>

namespace quadrille {
namespace {

constexpr qint64 mebibyte = qint64{1024} * 1024;

} // namespace

Text causeOf(const QFileDevice& file) {
    if (file.error() == QFileDevice::ResourceError)
        return phrase("Files", "The disk is full.");
    // Windows ends its messages with a full stop, and other systems do not.
    const QString reason = file.errorString();
    return phrase("Files", "The system says: %1.")
        .with(reason.chopped(reason.endsWith('.') ? 1 : 0).toStdString());
}

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        return phrase("Files", "There is no such file.");
    if (info.isDir())
        return phrase("Files", "It is a folder.");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return causeOf(file);
    // In parts, since a pipe has no size.
    QByteArray content;
    const qint64 maxBytes = maxFileMebibytes * mebibyte;
    for (qsizetype before = -1;
         content.size() > before && std::max<qint64>(content.size(), info.size()) <= maxBytes;) {
        before = content.size();
        content += file.read(std::max<qint64>(info.size() - before, 4096));
    }
    if (file.error() != QFileDevice::NoError)
        return causeOf(file);
    if (std::max<qint64>(content.size(), info.size()) > maxBytes)
        return phrase("Files", "It is larger than %1 MiB.").with(maxFileMebibytes);
    return content;
}

Status writeFile(const QString& path, const QByteArray& content) {
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder))
        return phrase("Files", "Its folder cannot be created: the disk may be read-only or full.");
    // Windows cannot replace a file that another program has open, as a virus scanner does for a
    // moment.
    constexpr int maxAttempts = 4;
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
            file.write(content) == content.size() && file.commit())
            return success;
        if (!QFileInfo(folder).isWritable())
            return phrase("Files", "Its folder is read-only.");
        if (file.error() != QFileDevice::RenameError || attempt == maxAttempts)
            return causeOf(file);
        QThread::msleep(50);
    }
}

Status updateFile(const QString& path,
                  const std::function<Result<QByteArray>(const QByteArray&)>& update) {
    QDir().mkpath(QFileInfo(path).absolutePath());
    // Where no lock can be made, nothing can be written either, and the write names the cause.
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(std::chrono::seconds(1)) && lock.error() == QLockFile::LockFailedError)
        return phrase("Files", "Another window is writing it.");
    const auto old = QFile::exists(path) ? readFile(path) : QByteArray();
    if (!old)
        return old.error();
    const auto content = update(*old);
    return content ? writeFile(path, *content) : quarantine(path, content.error()).message;
}

Result<Record> decodeRecord(const QByteArray& content, const GameList& games) {
    const auto text = decodeFile(content);
    return text ? parseRecord(viewOf(*text), games) : text.error();
}

Result<Record> readRecord(const QString& path, const GameList& games) {
    const auto content = readFile(path);
    return content ? decodeRecord(*content, games) : content.error();
}

Status writeRecord(const QString& path, const Record& record) {
    return writeFile(path, QByteArray::fromStdString(formatRecord(record)));
}

std::string displayPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

Quarantine quarantine(const QString& path, const Text& problem) {
    const QFileInfo info(path);
    const QString time = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmsszzz");
    const QString keptPath =
        info.dir().filePath(info.completeBaseName() + "-unreadable-" + time + '.' + info.suffix());
    if (QDir().rename(path, keptPath))
        return {
            phrase("Files", "%1 The file is kept as %2.").with(problem).with(displayPath(keptPath)),
            true};
    return {phrase("Files", "%1 The file %2 is left as it is, so nothing will be saved there.")
                .with(problem)
                .with(displayPath(path)),
            false};
}

} // namespace quadrille
