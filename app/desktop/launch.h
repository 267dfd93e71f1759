#pragma once

#include "core/net/endpoint.h"

#include <QStringList>

#include <optional>

namespace quadrille::desktop {

/// What the command line asks for.
struct Launch {
    QString game;
    QString language;
    QString file;
    std::optional<net::Endpoint> host;
    std::optional<net::Endpoint> join;
    /// Set when the call has been answered, or refused, and no window is wanted.
    std::optional<int> exitStatus;
};

/// Needs no display, so that --help works without one.
Launch readCommandLine(const QStringList& arguments);

} // namespace quadrille::desktop
