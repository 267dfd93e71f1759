#pragma once

#include "core/formats/found_game.h"

#include <stop_token>

namespace quadrille {

struct FindRequest {
    GameList games;
    /// Moves that name no game are read under this tree's rules, if they fit its board.
    std::optional<GameTree> preferred = {};
    std::stop_token stop = {};
    /// Hears what share of the work is done, at most a hundred times for each text.
    std::function<void(double)> report = [](double /*done*/) {};
};

/// Passes each game of a UTF-8 text to `visit`, in their order, and keeps none of them. Formats may
/// be mixed, and are told from the content. It fails at once if the text is past a limit.
Status findGamesInText(std::string_view text, const FindRequest& request, const GameVisitor& visit);

} // namespace quadrille
