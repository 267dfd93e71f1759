#include "ui/morpion/module.h"

#include "core/morpion/game.h"
#include "core/morpion/puzzles.h"
#include "ui/lines/diagram.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
#include "ui/lines/training/training.h"
#include "ui/morpion/morpion_board.h"
#include "ui/morpion/morpion_scene.h"
#include "ui/morpion/pen_art.h"
#include "ui/morpion/pieces.h"

namespace quadrille::ui {

namespace {

Figure threeInARow() {
    return {{7, 7},
            [](QPainter& painter) {
                paintSquaredPaper(painter, {0, 0, 7, 7}, 0.5, 0.3);
                painter.translate(0.5, 0.5);
                painter.scale(2, 2);
                const QColor pencil = paperColours().pencil;
                for (const int line : {1, 2}) {
                    paintPenLine(painter, QLineF(0, line, 3, line), pencil, 0.04, line);
                    paintPenLine(painter, QLineF(line, 0, line, 3), pencil, 0.04, line + 2);
                }
                for (const int step : {0, 1, 2})
                    paintCross(painter, squareOf({step, step}), step);
                paintCircle(painter, squareOf({0, 2}), 1);
                paintCircle(painter, squareOf({1, 0}), 2);
                paintPenLine(painter, QLineF(0.15, 0.15, 2.85, 2.85), pencil, 0.07, 5);
            },
            phrase("MorpionHelp", "Three in a row wins.")};
}

} // namespace

TabModule morpionTab() {
    const Training training{&morpion::kind(), morpion::puzzles,
                            []() -> StoneBoard* { return new MorpionBoard(nullptr); }};
    const GameModule rows{
        .kind = &morpion::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new MorpionScene(std::move(record));
        },
        .paintIcon = paintCrossAndCircle,
        .portraits = linesPortraits(),
        .figures = {threeInARow(),
                    stoneDiagram({".......", ".X...N.", "..X.O..", ".XXO...", "..O.X..", ".O.....",
                                  "......."},
                                 StoneKind::Black,
                                 phrase("MorpionHelp", "On a large grid it takes five.")),
                    stoneDiagram(
                        {".......", ".X.....", "..OON..", "..X.O..", "...XO..", "..X....",
                         "......."},
                        StoneKind::Black,
                        phrase("MorpionHelp", "Two open threes at once cannot both be stopped."))},
        .rules =
            {phrase("MorpionHelp",
                    "Morpion is noughts and crosses, or tic-tac-toe. The players take turns to "
                    "mark an empty square, one with blue crosses and the other with red circles."),
             phrase("MorpionHelp",
                    "The first to have three in a row, across, down or diagonally, wins; on the "
                    "larger grids it takes four, or five. A full grid without a line is a draw."),
             phrase("MorpionHelp",
                    "In gomoku, exactly five win, and a longer row does nothing. Swap2 makes the "
                    "start fair: one player places two black stones and a white one, and the other "
                    "chooses a colour, or adds two stones and hands the choice back."),
             phrase("MorpionHelp",
                    "In renju, Black starts, and wins only with exactly five. Black may not make "
                    "two open threes, two fours, or more than five in a row with one stone, unless "
                    "that stone also makes five. The board marks those points. White is free, and "
                    "wins with five or more.")},
        .controls = {phrase("MorpionHelp",
                            "Click a square. Or move there with the arrow keys, or type "
                            "its name, such as B2, and press Return.")},
        .credit = phrase("MorpionHelp", "Morpion follows Guehenneux's tutorial on negamax."),
        .overlay = phrase("MorpionHelp", "Show where squares &lead, or the threats"),
        .overlayKey = phrase(
            "MorpionHelp",
            "The coach marks what each square leads to; on a large grid, the threes and fours."),
        .display = {{{piecesOption()}, choosePieces}},
        .keepMistakes = std::bind_front(&Training::keepMistakes, training),
        .createPositionEditor = PositionEditor::create,
    };
    return {{rows},
            {{"fivePuzzles", phrase("MorpionHelp", "Puzzles of f&ive in a row"),
              std::bind_front(&Training::createPuzzlePage, training)},
             {"fiveMistakes", phrase("MorpionHelp", "Learn from my mistakes in five in a ro&w"),
              std::bind_front(&Training::createMistakesPage, training)}}};
}

} // namespace quadrille::ui
