#pragma once

#include "core/people/notebook.h"
#include "ui/pages/game_module.h"

namespace quadrille::ui {

struct Curriculum;

/// A page for experts, which the Coach menu has under "More". It looks at the game in progress at
/// the local table of the tab's first kind, which is help.
struct Activity {
    QString id;
    Text name;
    Page* (*createPage)(const GameTree& game, Notebook& notebook);
};

/// Another of the tab's games, which is offered once to someone who keeps drawing.
struct StepUp {
    /// The rule set of the draws.
    std::string from;
    const GameKind* to;
    Text reason;
};

/// What a tab holds. It has the name and the icon of its first game.
struct TabModule {
    std::vector<GameModule> games;
    Curriculum (*challenges)(const TabModule& tab);
    std::vector<Activity> activities = {};
    std::optional<StepUp> stepUp = {};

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
