#pragma once

#include "tests/support/headless_app.h"

#include <QTemporaryDir>

namespace quadrille::test {

/// A host, and the guest who has just accepted its invitation. They meet through those relays
/// alone. By default the only one does not answer, so they must play by message.
struct Friends {
    explicit Friends(const net::GameSetup& setup = {"morpion"},
                     const QList<QUrl>& through = {"ws://" + freeEndpoint().format()})
        : relays(through) {
        if (!host->network.invite(setup, PlayerInfo::human("Ann"), {}))
            qFatal("The table did not open.");
        invitation = *net::Invitation::find(host->courier().copyLink());
        if (!guest->network.accept(invitation, PlayerInfo::human("Bob")))
            qFatal("The invitation was refused.");
    }

    QTemporaryDir home;
    QList<QUrl> relays;
    std::optional<HeadlessApp> host{std::in_place, home.filePath("host"), relays};
    std::optional<HeadlessApp> guest{std::in_place, home.filePath("guest"), relays};
    net::Invitation invitation;
};

} // namespace quadrille::test
