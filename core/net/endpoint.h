#pragma once

#include <QString>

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
};

} // namespace quadrille::net
