#pragma once

#include "core/arena/series.h"
#include "core/lines/engine/network.h"
#include "core/lines/engine/search.h"

#include <memory>
#include <span>

namespace quadrille::train {

/// A search parameter, by name.
struct Tunable {
    std::string_view name;
    int lines::engine::SearchParameters::* value;
    int lowest;
    int highest;
    /// A change that is just large enough to show in the results.
    double step;
};

std::span<const Tunable> tunables();

/// The engine with a network and search parameters of choice. Its text is a network's file, or "-"
/// for the one that ships, then any parameters that differ: "five.bin,leafFours=3,ms=20".
struct Player {
    /// Null for the one that ships.
    std::shared_ptr<const lines::engine::Network> network;
    lines::engine::SearchParameters parameters;
    /// For each move. A time, if there is one, replaces the nodes.
    int nodes = 0;
    int milliseconds = 0;
    int threads = 1;

    static Result<Player> parse(std::string_view text, const lines::Rules& rules, int nodes);
    std::string formatParameters() const;

    /// For a search that starts now. It refers to this player.
    lines::engine::SearchRequest request() const;
    Contender contender() const;
};

} // namespace quadrille::train
