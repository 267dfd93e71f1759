#pragma once

#include "core/net/protocol/event.h"
#include "ui/theme/painting.h"

namespace quadrille::ui {

/// Drawn, since many systems have no font with emoji.
Artwork artworkOf(net::event::Reaction reaction);

} // namespace quadrille::ui
