#pragma once

#include "core/game/strategy.h"
#include "core/lines/opening.h"

#include <iosfwd>

namespace quadrille::lines::gomocup {

struct ServerOptions {
    /// The rules for a board, given what `INFO rule` says of overlines. Nothing if they are not
    /// played.
    std::function<std::optional<Rules>(Size, Overlines)> rulesFor;
    /// Such as "15 or 20", for a message.
    std::string sizes;
    /// If not, `INFO rule` is passed over.
    bool followsInfoRule = true;
    Strategy<State, StoneOrChoice> strategy;
    std::uint64_t seed = 0;
    int threads = 1;
};

/// The engine's side of the protocol. It returns after `END`, or at the end of the input.
void serve(std::istream& in, std::ostream& out, const ServerOptions& options);

} // namespace quadrille::lines::gomocup
