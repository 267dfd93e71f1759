#pragma once

#include "core/net/invitation.h"

#include <QStringList>

#include <optional>

namespace quadrille::desktop {

/// What the command line asks for.
struct Launch {
    QString game;
    QString language;
    /// An absolute path, or a link.
    QString file;
    std::optional<net::Endpoint> host = {};
    std::optional<net::Endpoint> join = {};
    std::optional<net::Invitation> invitation = {};
    bool invites = false;
    QList<QUrl> relays = {};
    /// Set when the call has been answered, or refused, and no window is wanted.
    std::optional<int> exitStatus = {};
};

/// Needs no display, so that --help works without one.
Launch readCommandLine(const QStringList& arguments);

} // namespace quadrille::desktop
