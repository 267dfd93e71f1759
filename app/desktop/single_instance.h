#pragma once

#include <QLocalServer>

namespace quadrille::desktop {

/// Receives the files that other copies of the program are asked to open. There is one for each
/// data folder, on a local socket that only this user can reach.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    /// Only for the copy that holds the folder's lock. A file that is sent before the event loop
    /// runs waits for it.
    explicit SingleInstance(const QString& dataFolder);

    /// Waits a few seconds for the running copy, which may still be starting, to take the file.
    /// That is an absolute path, or a link.
    static bool handOver(const QString& dataFolder, const QString& file,
                         const QByteArray& activationToken);

signals:
    /// With the token, Wayland lets this copy take the focus that the other was given. It may be
    /// empty.
    void fileReceived(const QString& file, const QByteArray& activationToken);

private:
    QLocalServer server_;
};

} // namespace quadrille::desktop
