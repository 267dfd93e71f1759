#include "ui/pente/module.h"

#include "core/pente/game.h"
#include "core/pente/lessons.h"
#include "core/pente/puzzles.h"
#include "ui/lines/diagram.h"
#include "ui/lines/mistakes.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
#include "ui/lines/stone_art.h"
#include "ui/pente/pente_scene.h"
#include "ui/pente/teach/teach_page.h"

namespace quadrille::ui {
namespace {

Artwork stonesThumbnail(const GameTree& tree) {
    return [figure = stoneDiagram(busiestCornerOf(tree), StoneKind::Blue, {})](QPainter& painter) {
        painter.scale(1.0 / figure.size.columns, 1.0 / figure.size.rows);
        figure.paint(painter);
    };
}

Curriculum penteChallenges(const TabModule& tab) {
    const GameModule& module = tab.games.front();
    const Shelf lessons = lessonShelf(module, pente::lessons(), stonesThumbnail);
    Shelf puzzles = puzzleShelf(module, pente::puzzles(), stonesThumbnail);
    puzzles.challenges.push_back(mistakesChallenge(module, lessons.challenges.front().picture));
    return {{lessons, puzzles},
            puzzles.challenges.at(2).picture,
            std::bind_front(createDailyPuzzle, std::cref(module), std::cref(pente::puzzles()))};
}

Page* createTeachPage(const GameTree& game, Notebook& notebook) {
    return new TeachPage(game, notebook);
}

} // namespace

TabModule penteTab() {
    const GameModule game{
        .kind = &pente::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new PenteScene(std::move(record));
        },
        .paintIcon = [](QPainter& painter) { paintBothStones(painter, StoneKind::Blue); },
        .portraits = linesPortraits(),
        .voices = linesVoices(),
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
        .keepMistakes = keepMistakes,
        .createPositionEditor = PositionEditor::create,
    };
    return {{game},
            penteChallenges,
            {{"teach", phrase("PenteHelp", "&Teach the Magazine program"), createTeachPage}}};
}

} // namespace quadrille::ui
