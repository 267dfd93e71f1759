#include "ui/pente/module.h"

#include "core/pente/game.h"
#include "core/pente/lessons.h"
#include "core/pente/puzzles.h"
#include "ui/lines/diagram.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
#include "ui/lines/stone_art.h"
#include "ui/lines/stone_board.h"
#include "ui/lines/training/training.h"
#include "ui/pente/pente_scene.h"
#include "ui/pente/teach/teach_page.h"

namespace quadrille::ui {

TabModule penteTab() {
    const Training training{&pente::kind(), pente::puzzles, [] { return new StoneBoard(nullptr); }};
    const GameModule game{
        .kind = &pente::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new PenteScene(std::move(record));
        },
        .paintIcon = [](QPainter& painter) { paintBothStones(painter, StoneKind::Blue); },
        .portraits = linesPortraits(),
        .figures =
            {stoneDiagram(
                 {".......", ".X...N.", "....O..", ".X.O.X.", "..O....", ".O..X..", "......."},
                 StoneKind::Blue, phrase("PenteHelp", "Five in a row wins.")),
             stoneDiagram(
                 {".......", ".......", "....O..", ".OxxN..", "...X...", ".......", "......."},
                 StoneKind::Blue,
                 phrase("PenteHelp", "Close in a pair to capture it. Five pairs win too.")),
             stoneDiagram(
                 {".......", ".#####.", ".#####.", ".##@##N", ".##%##.", ".#####.", "......."},
                 StoneKind::Blue,
                 phrase("PenteHelp", "White's second stone keeps away from the centre."))},
        .rules = {phrase("PenteHelp",
                         "The players take turns to put a stone on an empty point. White "
                         "starts, on the centre. Five or more stones in a row win, across, "
                         "down or diagonally, and so do five captured pairs."),
                  phrase("PenteHelp",
                         "You capture by closing a bracket: when your new stone and another "
                         "of yours stand at the two ends of exactly two enemy stones, that "
                         "pair is taken. One stone can take several pairs. Moving into a "
                         "bracket yourself is safe."),
                  phrase("PenteHelp",
                         "Starting is a great advantage, so under tournament rules White's "
                         "second stone must be at least three points from the centre.")},
        .controls = {phrase("PenteHelp",
                            "Click a point. Or move there with the arrow keys, or type its "
                            "name, such as K10, and press Return."),
                     phrase("PenteHelp",
                            "A dot marks the last stone, and dashed rings the stones that "
                            "it captured.")},
        .credit =
            phrase("PenteHelp", "Pente's Magazine level follows the program in Jeux & Stratégie "
                                "no. 35."),
        .overlay = phrase("PenteHelp", "Show threes, &fours and exposed pairs"),
        .overlayKey =
            phrase("PenteHelp",
                   "Dotted: an open three. Solid: a four. Ringed: stones that can be captured."),
        .keepMistakes = std::bind_front(&Training::keepMistakes, training),
        .createPositionEditor = PositionEditor::create,
    };
    const auto createLessons = [training](const Activity::Context& context) {
        return training.createPage(
            lessonCourse(pente::lessons(), context.notebook.profiles(), context.profile));
    };
    return {{game},
            {{"lessons", phrase("PenteHelp", "&Learn Pente"), createLessons,
              phrase("PenteHelp", "New to Pente? Six lessons take a minute each.")},
             {"puzzles", phrase("PenteHelp", "Pente &puzzles"),
              std::bind_front(&Training::createPuzzlePage, training)},
             {"mistakes", phrase("PenteHelp", "Learn from my &mistakes in Pente"),
              std::bind_front(&Training::createMistakesPage, training)},
             {.id = "teach",
              .name = phrase("PenteHelp", "&Teach the Magazine program"),
              .createPage =
                  [](const Activity::Context& context) {
                      return new TeachPage(context.game, context.notebook);
                  },
              .seesTheGame = true,
              .isForExperts = true}}};
}

} // namespace quadrille::ui
