#pragma once

#include "core/people/notebook.h"
#include "ui/pages/game_module.h"

namespace quadrille::ui {

/// Something to do in a tab besides playing a game, on a page of its own.
struct Activity {
    struct Context {
        Notebook& notebook;
        /// The id of whoever is playing.
        std::string profile;
        /// The game in progress at the local table of the tab's first kind.
        const GameTree& game;
    };

    QString id;
    /// For the menu.
    Text name;
    std::function<Page*(const Context&)> createPage;
    /// If it has one, each person is offered it with these words, until they answer or finish a
    /// game.
    std::optional<Text> invitation = {};
    /// Whether it tells something of the game in progress, which is help.
    bool seesTheGame = false;
    /// The menu has it under "More".
    bool isForExperts = false;
};

/// What a tab holds. It has the name and the icon of its first game.
struct TabModule {
    std::vector<GameModule> games;
    std::vector<Activity> activities = {};

    const GameKind& firstKind() const { return *games.front().kind; }
    /// Null if that kind of game is in another tab.
    const GameModule* moduleOf(const GameKind& kind) const {
        const auto found = std::ranges::find(games, &kind, &GameModule::kind);
        return found == games.end() ? nullptr : &*found;
    }
};

using TabModules = std::span<const TabModule>;

inline GameModules gamesOf(TabModules tabs) {
    GameModules games;
    for (const TabModule& tab : tabs)
        games.insert(games.end(), tab.games.begin(), tab.games.end());
    return games;
}

inline GameList kindsOf(TabModules tabs) {
    GameList kinds;
    for (const GameModule& game : gamesOf(tabs))
        kinds.push_back(game.kind);
    return kinds;
}

} // namespace quadrille::ui
