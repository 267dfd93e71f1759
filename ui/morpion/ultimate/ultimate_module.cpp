#include "ui/morpion/ultimate/ultimate_module.h"

#include "core/base/strings.h"
#include "core/morpion/ultimate/game.h"
#include "core/morpion/ultimate/lesson.h"
#include "core/morpion/ultimate/puzzles.h"
#include "ui/lines/portraits.h"
#include "ui/morpion/ultimate/ultimate_art.h"
#include "ui/morpion/ultimate/ultimate_scene.h"

namespace quadrille::ui {
namespace {

/// The lesson's position, after those further moves.
Artwork lessonPicture(std::string_view moves) {
    GameTree tree = ultimate::lesson().exercise(ultimate::kind()).tree;
    for (const std::string_view move : words(moves))
        std::ignore = tree.play(move);
    return ultimatePicture(ultimate::stateOf(tree));
}

Figure lessonFigure(std::string_view moves, Text caption) {
    return {{7, 7},
            [moves](QPainter& painter) { paintInto(painter, {0, 0, 7, 7}, lessonPicture(moves)); },
            std::move(caption)};
}

/// They are the opponents of five in a row, who now speak of grids.
Voices ultimateVoices() {
    const std::array taking{phrase("Remarks", "That grid is mine!"),
                            phrase("Remarks", "Thank you for sending me there."),
                            phrase("Remarks", "One more for the large grid.")};
    const std::array beingHit{phrase("Remarks", "Oh, I sent you right there!"),
                              phrase("Remarks", "I had my eye on that grid."),
                              phrase("Remarks", "Nicely taken. Now, where does that send me?")};
    Voices voices = linesVoices();
    voices.at("novice").onWinning = phrase("Remarks", "Did I win? I won!");
    for (std::size_t index = 0; const Choice& level : ultimate::kind().levels) {
        voices.at(level.id).onTaking = taking.at(index % taking.size());
        voices.at(level.id).onBeingHit = beingHit.at(index++ % beingHit.size());
    }
    return voices;
}

} // namespace

GameModule ultimateModule() {
    return {
        .kind = &ultimate::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new UltimateScene(std::move(record));
        },
        .paintIcon = paintUltimateIcon,
        .portraits = linesPortraits(),
        .voices = ultimateVoices(),
        .figures = {lessonFigure("", phrase("UltimateHelp", "You must play in the lit grid.")),
                    lessonFigure("C9 G9 B9 E8",
                                 phrase("UltimateHelp", "Three in a row win a grid.")),
                    lessonFigure("C9 G9 B9 E8 D4 A3 I1",
                                 phrase("UltimateHelp", "Three grids in a row win the game."))},
        .rules = {phrase("UltimateHelp",
                         "Nine grids of 3 × 3 make one large grid. The first move is free. After "
                         "that, the square that a player takes sends the other to the grid in the "
                         "same place: a top left square to the top left grid, and so on."),
                  phrase("UltimateHelp",
                         "Three in a row win a grid. A grid that is won or full is closed, and a "
                         "player who is sent there may play in any open one."),
                  phrase("UltimateHelp",
                         "Three grids in a row win the game. If every grid is closed without that, "
                         "whoever has won more of them wins, and equal counts draw.")},
        .controls = {phrase("UltimateHelp",
                            "Point at a square to see where it would send your opponent, and click "
                            "to play it. Or move there with the arrow keys, or type its name, such "
                            "as E5, and press Return.")},
        .credit = phrase("UltimateHelp",
                         "The count of grids that ends ultimate tic-tac-toe is CodinGame's rule."),
        .overlay = phrase("UltimateHelp", "Show the chance after each s&quare"),
        .overlayKey = phrase(
            "UltimateHelp", "Each number is your chance of winning after that square, in percent."),
        .pictureOfRules = [](const std::string&) { return lessonPicture("C9 G9 B9 E8"); }};
}

Shelf ultimateShelf(const GameModule& module) {
    const auto thumbnail = [](const GameTree& tree) {
        return ultimatePicture(ultimate::stateOf(tree));
    };
    Shelf shelf = puzzleShelf(module, ultimate::puzzles(), thumbnail);
    shelf.title = module.kind->name;
    shelf.note = phrase("UltimateHelp", "A lesson, then puzzles.");
    shelf.challenges.insert(
        shelf.challenges.begin(),
        lessonShelf(module, {ultimate::lesson()}, thumbnail).challenges.front());
    return shelf;
}

} // namespace quadrille::ui
