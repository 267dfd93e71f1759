#pragma once

#include "core/net/network.h"

namespace quadrille::test {

/// A loopback address that no other test program uses, so that none takes a port from this one.
QString ownAddress();
/// At that address. Nothing listens there yet.
net::Endpoint freeEndpoint();
/// Keeps hosts and guests on this machine, and apart from those of other tests. It has no relays.
net::NetworkScope loopback();

} // namespace quadrille::test
