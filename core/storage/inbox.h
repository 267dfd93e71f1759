#pragma once

#include <QDir>
#include <QFileSystemWatcher>

namespace quadrille {

/// How a second copy of the program hands a file to the running one: it leaves the path in a folder
/// that the other watches. So nothing listens on a socket, and only this user can ask.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// Starts watching, and drops whatever was left there before.
    explicit Inbox(const QString& dataFolder);

    /// Waits a few seconds for the running copy to take the file, and says whether it has.
    static bool handOver(const QString& dataFolder, const QString& file);

signals:
    void received(const QString& file);

private:
    QStringList takeAll();

    QDir folder_;
    QFileSystemWatcher watcher_;
};

} // namespace quadrille
