#include "core/game/game_kind.h"

#include "core/base/strings.h"

namespace quadrille {

const Ladder& GameKind::ladderFor(const std::string& rules) const {
    for (const Ladder& ladder : ladders)
        if (std::ranges::count(ladder.ruleSets, rules) > 0)
            return ladder;
    return ladders.front();
}

Result<const GameKind*> findGame(const GameList& games, std::string_view id) {
    std::vector<std::string> ids;
    for (const GameKind* game : games) {
        if (game->id == id)
            return game;
        ids.push_back(game->id);
    }
    return phrase("Options", "There is no game \"%1\". The games are: %2.")
        .with(excerpt(id))
        .with(join(ids, ", "));
}

} // namespace quadrille
