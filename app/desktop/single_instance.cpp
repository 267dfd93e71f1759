#include "app/desktop/single_instance.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QLocalSocket>
#include <QLoggingCategory>
#include <QThread>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace quadrille::desktop {
namespace {

Q_LOGGING_CATEGORY(instanceLog, "quadrille.instance", QtWarningMsg)

QString serverName(const QString& dataFolder) {
    const QByteArray path = QFileInfo(dataFolder).canonicalFilePath().toUtf8();
    return "quadrille-" +
           QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex().left(20);
}

} // namespace

// The protocol: the sender writes the path and the token, percent-encoded, on one line, and gets an
// empty line.
SingleInstance::SingleInstance(const QString& dataFolder) {
    connect(&server_, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* socket = server_.nextPendingConnection()) {
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
                if (!socket->canReadLine())
                    return;
                const QByteArrayList words = socket->readLine().trimmed().split(' ');
                socket->write("\n");
                socket->flush();
                emit fileReceived(QString::fromUtf8(QByteArray::fromPercentEncoding(words.front())),
                                  QByteArray::fromPercentEncoding(words.value(1)));
            });
        }
    });
    // A copy that was killed has left its socket behind.
    QLocalServer::removeServer(serverName(dataFolder));
    server_.setSocketOptions(QLocalServer::UserAccessOption);
    if (!server_.listen(serverName(dataFolder)))
        qCWarning(instanceLog) << "Other copies cannot hand over files:" << server_.errorString();
}

bool SingleInstance::handOver(const QString& dataFolder, const QString& file,
                              const QByteArray& activationToken) {
    constexpr int timeout = 5000;
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY);
#endif

    QLocalSocket socket;
    for (const QDeadlineTimer deadline(timeout); !deadline.hasExpired(); QThread::msleep(20)) {
        socket.connectToServer(serverName(dataFolder));
        if (socket.waitForConnected(timeout)) {
            socket.write(file.toUtf8().toPercentEncoding() + ' ' +
                         activationToken.toPercentEncoding() + '\n');
            return socket.waitForReadyRead(2 * timeout);
        }
    }
    qCInfo(instanceLog) << "The running copy does not answer:" << socket.errorString();
    return false;
}

} // namespace quadrille::desktop
