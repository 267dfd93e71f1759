#include "core/net/local/visit.h"

#include "core/net/local/door.h"

namespace quadrille::net {

Text otherVersion() {
    return phrase(
        "Network",
        "The other Quadrille speaks another version of the protocol. Update the older one.");
}

Visit::Visit(const Endpoint& host, QString name)
    : host_(host), name_(std::move(name)),
      status_(phrase("Network", "Calling %1…").with(host.format().toStdString())) {
    connect(&dialer_, &Dialer::connected, this, &Visit::begin);
    connect(&dialer_, &Dialer::failed, this, [this] {
        dialer_.hurry();
        setStatus(phrase("Network", "Nobody answers at %1. Is the game offered there, and does the "
                                    "firewall let it through? Trying again…")
                      .with(host_.format().toStdString()));
    });
    dialer_.dial({host});
}

void Visit::begin(Connection* connection) {
    introduction_ = Introduction(false);
    connect(connection, &Connection::received, this,
            [this, connection](Connection::Kind kind, const QByteArray& data) {
                take(*connection, kind, data);
            });
    connect(connection, &Connection::ended, this, [this](bool isOtherVersion) {
        if (!isOtherVersion)
            return;
        dialer_.dial({});
        emit refused(otherVersion());
    });
    connection->send(Connection::Kind::Commitment, hashOf(introduction_.publicKey()));
}

void Visit::take(Connection& connection, Connection::Kind kind, const QByteArray& data) {
    const bool isKey = kind == Connection::Kind::Key && !introduction_.hasPeer();
    if (isKey && data.isEmpty()) {
        dialer_.dial({});
        emit foundNoOpenTable();
    } else if (isKey && introduction_.meet(data)) {
        connection.send(Connection::Kind::Key, introduction_.publicKey());
        connection.send(Connection::Kind::Envelope, introduction_.seal(name_));
    } else if (const auto answer = introduction_.open(data); !answer) {
        connection.end();
    } else if (*answer == askingTheHost) {
        setStatus(phrase("Network", "Waiting for the host to let you in. Their window must show "
                                    "the same check word: %1")
                      .with(introduction_.checkWord().toStdString()));
    } else {
        dialer_.dial({});
        if (*answer == hostSaidNo)
            emit refused(phrase("Network", "The host has not let you in."));
        else
            emit invited(QByteArray::fromBase64(answer->toLatin1()));
    }
}

void Visit::setStatus(const Text& status) {
    if (std::exchange(status_, status) != status)
        emit statusChanged();
}

} // namespace quadrille::net
