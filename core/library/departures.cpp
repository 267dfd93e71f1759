#include "core/library/departures.h"

namespace quadrille::library {

Result<Departures> findDepartures(Library& library, const Repertoire& repertoire, Filter filter,
                                  const std::stop_token& stop) {
    const std::optional<Colour> side =
        filter.player.isEmpty() ? opponent(repertoire.colour()) : filter.colour;
    Departures departures;
    for (const auto& [hash, spot] : repertoire.spots()) {
        filter.colour = spot.colourToMove();
        if ((side && side != filter.colour) || stop.stop_requested())
            continue;
        const auto found = explore(library, spot.key, filter, stop);
        if (!found)
            return found.error();
        departures.hasGames |= !found->games.empty();
        for (const ExploredMove& played : found->moves)
            if (const auto next = spot.position->play(spot.position->formatCell(played.move));
                next && !repertoire.holds(*next->position))
                departures.moves.push_back({spot.node, played});
    }
    std::ranges::stable_sort(departures.moves, {}, [&](const Departure& departure) {
        return std::pair(-departure.played.games, repertoire.tree().node(departure.node).ply);
    });
    return departures;
}

} // namespace quadrille::library
