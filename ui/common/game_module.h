#pragma once

#include "ui/common/game_scene.h"

namespace quadrille::ui {

/// All that the window needs in order to offer a game.
struct GameModule {
    const GameKind* kind;
    GameScene* (*createScene)(GameTable& table);
    /// Paints inside the square from (0, 0) to (1, 1).
    void (*paintEmblem)(QPainter& painter);

    /// Paragraphs for the help.
    std::vector<Text> rules;
    std::vector<Text> controls;
    Text credit;
};

} // namespace quadrille::ui
