#pragma once

#include "core/people/profiles.h"
#include "ui/pages/game_scene.h"
#include "ui/theme/painting.h"
#include "ui/widgets/portrait.h"

namespace quadrille::ui {

class Page;

/// A picture for the help.
struct Figure {
    Size size;
    /// One unit is one cell.
    Artwork paint;
    Text caption;
};

/// Choices of how a game is shown, for its settings.
struct Display {
    std::vector<Option> options;
    /// Takes those that are not at their defaults.
    Required<void(const OptionValues& values)> apply;
};

/// By level id.
using Portraits = std::map<std::string, Portrait, std::less<>>;

/// What a level says now and then. It is always kind.
struct Voice {
    Text onWinning;
    Text onLosing;
    /// When it sinks a ship or captures, and when that is done to it.
    std::optional<Text> onTaking = {};
    std::optional<Text> onBeingHit = {};
};

/// By level id.
using Voices = std::map<std::string, Voice, std::less<>>;

/// All that the window needs in order to offer one kind of game. It works without any of the
/// members that have a default.
struct GameModule {
    const GameKind* kind;
    GameScene* (*createScene)(Record record);
    /// Paints inside the square from (0, 0) to (1, 1).
    void (*paintIcon)(QPainter& painter);

    Portraits portraits;
    Voices voices;
    std::vector<Figure> figures;
    /// Paragraphs for the help.
    std::vector<Text> rules;
    std::vector<Text> controls;
    Text credit;

    /// For the menu: what the coach's overlay shows.
    Text overlay;
    /// How to read it.
    Text overlayKey;
    /// For the rules button, in the unit square. It may be empty for some rule sets.
    Artwork (*pictureOfRules)(const std::string& id) = nullptr;
    std::optional<Display> display = {};
    /// Keeps the mistakes of the humans here, for them to try again. It gives the way to a page of
    /// those of the home seat, or nothing if there are none.
    std::function<Page*()> (*keepMistakes)(const GameModule&, const Record&, const Review&,
                                           Profiles&) = nullptr;
    /// A page that starts from that node's position, and hands over a game that is set up anew.
    Page* (*createPositionEditor)(const GameTree& tree, NodeId node,
                                  std::function<void(GameTree)> done) = nullptr;

    /// Paints that level's portrait. The module must outlive it.
    Artwork portraitOf(const std::string& level) const {
        return [&portrait = portraits.at(level)](QPainter& painter) {
            paintPortrait(painter, portrait);
        };
    }
};

/// In the order of the tabs.
using GameModules = std::vector<std::reference_wrapper<const GameModule>>;

} // namespace quadrille::ui
