#include "ui/morpion/module.h"

#include "core/morpion/game.h"
#include "core/morpion/lessons.h"
#include "core/morpion/puzzles.h"
#include "ui/lines/diagram.h"
#include "ui/lines/mistakes.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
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

Artwork paperThumbnail(const GameTree& tree) {
    return [rows = busiestCornerOf(tree)](QPainter& painter) {
        const auto side = static_cast<int>(rows.size());
        painter.scale(1.0 / side, 1.0 / side);
        paintSquaredPaper(painter, QRectF(0, 0, side, side), 1, 0.3);
        for (const Cell cell : Size{side, side}.cells())
            if (const char sign = rows[cell.row][cell.column]; sign != '.')
                (sign == 'O' ? paintCross : paintCircle)(painter, squareOf(cell),
                                                         cell.row + cell.column, 1);
    };
}

Curriculum morpionChallenges(const TabModule& tab) {
    const GameModule& module = tab.games.front();
    const Shelf lessons = lessonShelf(module, morpion::lessons(), paperThumbnail);
    Shelf puzzles = puzzleShelf(module, morpion::puzzles(), paperThumbnail);
    puzzles.challenges.push_back(mistakesChallenge(module, lessons.challenges.front().picture));
    return {{lessons, puzzles},
            puzzles.challenges.at(2).picture,
            std::bind_front(createDailyPuzzle, std::cref(module), std::cref(morpion::puzzles()))};
}

} // namespace

TabModule morpionTab() {
    const GameModule rows{
        .kind = &morpion::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new MorpionScene(std::move(record));
        },
        .paintIcon = paintCrossAndCircle,
        .portraits = linesPortraits(),
        .voices = linesVoices(),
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
        .keepMistakes = keepMistakes,
        .createPositionEditor = PositionEditor::create,
    };
    return {{rows}, morpionChallenges};
}

} // namespace quadrille::ui
