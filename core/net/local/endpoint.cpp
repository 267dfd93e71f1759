#include "core/net/local/endpoint.h"

#include <QHostAddress>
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

bool Endpoint::isLocal() const {
    const QStringList subnets{"10/8", "172.16/12", "192.168/16", "127/8"};
    return std::ranges::any_of(subnets, [this](const QString& subnet) {
        return QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(subnet));
    });
}

QStringList formatEndpoints(const QList<Endpoint>& endpoints) {
    QStringList texts;
    for (const Endpoint& endpoint : endpoints)
        texts << endpoint.format();
    return texts;
}

QList<Endpoint> parseEndpoints(const QStringList& texts) {
    QList<Endpoint> endpoints;
    for (const QString& text : texts)
        if (const auto endpoint = Endpoint::parse(text))
            endpoints << *endpoint;
    return endpoints;
}

} // namespace quadrille::net
