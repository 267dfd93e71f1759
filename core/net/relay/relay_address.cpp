#include "core/net/relay/relay_address.h"

#include "core/net/protocol/plain_text.h"

#include <QHostAddress>

namespace quadrille::net {
namespace {

constexpr int maxAddressLength = 200;

Result<QUrl> parseRelay(const QString& word) {
    const QUrl url = QUrl(word, QUrl::StrictMode).adjusted(QUrl::RemoveFragment);
    const std::string shown = plainText(word, maxAddressLength).toStdString();
    if (word.size() > maxAddressLength || !url.isValid() || url.host().isEmpty() ||
        !url.userInfo().isEmpty() || url.port() == 0 ||
        (url.scheme() != "wss" && url.scheme() != "ws"))
        return phrase("Network", "\"%1\" is not a relay's address, which starts with wss://.")
            .with(shown);
    if (url.scheme() == "ws" && url.host() != "localhost" && !QHostAddress(url.host()).isLoopback())
        return phrase("Network", "The relay %1 is not encrypted. Only one on this computer may "
                                 "start with ws://.")
            .with(shown);
    return url.path() == "/" ? url.adjusted(QUrl::RemovePath) : url;
}

} // namespace

Result<QList<QUrl>> parseRelays(const QString& text) {
    QList<QUrl> relays;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto url = parseRelay(word);
        if (!url)
            return url.error();
        if (!relays.contains(*url))
            relays << *url;
        if (relays.size() > maxRelays)
            return phrase("Network", "There can be no more than %1 relays.").with(maxRelays);
    }
    return relays;
}

} // namespace quadrille::net
