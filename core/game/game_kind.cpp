#include "core/game/game_kind.h"

#include "core/base/strings.h"

namespace quadrille {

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
