#pragma once

#include "tests/support/loopback.h"

#include <QProcess>

namespace quadrille::test {

/// The relay of scripts/relay, for as long as this lives. It keeps nothing through a restart.
class TestRelay {
public:
    /// With a certificate and its key, it speaks TLS.
    explicit TestRelay(QStringList certificate = {}) : certificate_(std::move(certificate)) {
        start();
    }
    ~TestRelay() { stop(); }
    Q_DISABLE_COPY_MOVE(TestRelay)

    QUrl url() const { return (certificate_.isEmpty() ? "ws://" : "wss://") + endpoint_.format(); }

    void start() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RELAY_ADDRESS", endpoint_.host);
        process_.setProcessEnvironment(environment);
        process_.start(QUADRILLE_FIXTURES "/../../scripts/relay",
                       QStringList(QString::number(endpoint_.port)) + certificate_);
        if (!process_.waitForReadyRead(300'000))
            qFatal("The relay did not start: %s", process_.readAllStandardError().constData());
    }

    void stop() {
        process_.kill();
        process_.waitForFinished();
    }

private:
    QStringList certificate_;
    net::Endpoint endpoint_ = freeEndpoint();
    QProcess process_;
};

} // namespace quadrille::test
