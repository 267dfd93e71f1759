#include "core/storage/inbox.h"

#include "core/storage/files.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QUuid>

namespace quadrille {

Inbox::Inbox(const QString& dataFolder) : folder_(dataFolder + "/inbox") {
    if (!folder_.mkpath("."))
        return;
    takeAll();
    watcher_.addPath(folder_.path());
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        for (const QString& file : takeAll())
            emit received(file);
    });
}

QStringList Inbox::takeAll() {
    QStringList files;
    folder_.refresh();
    for (const QFileInfo& letter : folder_.entryInfoList({"*.open"}, QDir::Files))
        // Whoever removes a letter has it: this copy, or a sender that has given up.
        if (const auto path = readFile(letter.filePath()); path && QFile::remove(letter.filePath()))
            files << QString::fromUtf8(*path);
    return files;
}

bool Inbox::handOver(const QString& dataFolder, const QString& file) {
    const QString letter =
        dataFolder + "/inbox/" + QUuid::createUuid().toString(QUuid::Id128) + ".open";
    if (!writeFile(letter, QFileInfo(file).absoluteFilePath().toUtf8()))
        return false;
    for (const QDeadlineTimer deadline(5000); QFile::exists(letter) && !deadline.hasExpired();)
        QThread::msleep(10);
    return !QFile::remove(letter);
}

} // namespace quadrille
