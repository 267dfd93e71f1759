#include "ui/pente/module.h"

#include "core/pente/game.h"
#include "core/pente/lessons.h"
#include "core/pente/puzzles.h"
#include "ui/lines/diagram.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
#include "ui/lines/stone_art.h"
#include "ui/lines/training/activities.h"
#include "ui/lines/training/exercise_page.h"
#include "ui/pente/pente_scene.h"
#include "ui/pente/teach/teach_page.h"

namespace quadrille::ui {

GameModule penteModule() {
    return {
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
        .activities = {{"lessons", phrase("PenteHelp", "&Learn Pente"),
                        [](ProgressStore& progressStore, const GameTree& /*game*/,
                           const std::string& player) -> Page* {
                            return new ExercisePage(
                                *GameTree::start(pente::kind()),
                                lessonCourse(pente::lessons(), progressStore, player));
                        },
                        phrase("PenteHelp", "New to Pente? Six lessons take a minute each.")},
                       {"puzzles", phrase("PenteHelp", "Pente &puzzles"),
                        [](ProgressStore& progressStore, const GameTree& /*game*/,
                           const std::string& player) -> Page* {
                            return createPuzzlePage(pente::kind(), pente::puzzles(), progressStore,
                                                    player);
                        }},
                       {"mistakes", phrase("PenteHelp", "Learn from my &mistakes in Pente"),
                        createMistakesPage},
                       {"teach",
                        phrase("PenteHelp", "&Teach the Magazine program"),
                        [](ProgressStore& progressStore, const GameTree& game,
                           const std::string& /*player*/) -> Page* {
                            return new TeachPage(game, progressStore);
                        },
                        {},
                        true}},
        .keepMistakes = keepMistakes,
        .createPositionEditor = PositionEditor::create,
    };
}

} // namespace quadrille::ui
