#pragma once

#include <QStringList>

#include <optional>

namespace quadrille::net {

inline constexpr quint16 defaultPort = 47'816;

struct Endpoint {
    /// A name or an address. For a host, empty stands for all of its own.
    QString host;
    quint16 port = defaultPort;

    /// "HOST:PORT", "[IPv6]:PORT", "HOST" or "PORT".
    static std::optional<Endpoint> parse(const QString& text);
    QString format() const;
    /// Whether the host is an IPv4 address of this machine or of a private network.
    bool isLocal() const;

    friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

QStringList formatEndpoints(const QList<Endpoint>& endpoints);
/// It leaves out what is no endpoint.
QList<Endpoint> parseEndpoints(const QStringList& texts);

} // namespace quadrille::net
