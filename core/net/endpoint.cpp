#include "core/net/endpoint.h"

#include <QUrl>

namespace quadrille::net {

std::optional<Endpoint> Endpoint::parse(const QString& text) {
    bool isNumber = false;
    if (const uint port = text.toUInt(&isNumber); isNumber)
        return port > 0 && port <= 0xffff ? std::optional(Endpoint{{}, static_cast<quint16>(port)})
                                          : std::nullopt;
    QUrl url;
    url.setAuthority(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.port() == 0)
        return std::nullopt;
    return Endpoint{url.host(), static_cast<quint16>(url.port(defaultPort))};
}

QString Endpoint::format() const {
    if (host.isEmpty())
        return QString::number(port);
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

} // namespace quadrille::net
