#include "ui/morpion/module.h"

#include "core/morpion/game.h"
#include "core/morpion/lessons.h"
#include "core/morpion/puzzles.h"
#include "core/morpion/solitaire/notation.h"
#include "ui/lines/diagram.h"
#include "ui/lines/mistakes.h"
#include "ui/lines/portraits.h"
#include "ui/lines/position_editor.h"
#include "ui/morpion/morpion_scene.h"
#include "ui/morpion/pen_art.h"
#include "ui/morpion/pieces.h"
#include "ui/morpion/solitaire/sheet_art.h"
#include "ui/morpion/solitaire/sheet_page.h"
#include "ui/morpion/ultimate/ultimate_module.h"
#include "ui/text/wording.h"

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

Artwork paperPicture(std::vector<std::string> signs) {
    return [rows = std::move(signs)](QPainter& painter) {
        const auto side = static_cast<int>(rows.size());
        painter.scale(1.0 / side, 1.0 / side);
        paintSquaredPaper(painter, QRectF(0, 0, side, side), 1, 0.3);
        for (const Cell cell : Size{side, side}.cells())
            if (const char sign = rows[cell.row][cell.column]; sign != '.')
                (sign == 'O' ? paintCross : paintCircle)(painter, squareOf(cell),
                                                         cell.row + cell.column, 1);
    };
}

Artwork paperThumbnail(const GameTree& tree) {
    return paperPicture(busiestCornerOf(tree));
}

Artwork pictureOfRules(const std::string& id) {
    if (id == "3x3")
        return [](QPainter& painter) {
            painter.scale(1.0 / 7, 1.0 / 7);
            threeInARow().paint(painter);
        };
    return id == "five" ? paperPicture({"......", ".X..O.", ".XXO..", "..OX..", ".OX.O.", "O....."})
                        : nullptr;
}

Shelf solitaireShelf(const GameKind& kind) {
    using morpion::solitaire::Lines;
    Shelf shelf{phrase("MorpionHelp", "Morpion solitaire"), Shelf::Kind::Courses, &kind,
                phrase("MorpionHelp", "Add a point, draw a line of five. How far can you go?")};
    for (const Lines lines : {Lines::Touching, Lines::Disjoint})
        shelf.challenges.push_back(
            {.name = QString::fromStdString(morpion::solitaire::idOf(lines)),
             .title = lines == Lines::Touching ? phrase("MorpionHelp", "Lines may touch (5T)")
                                               : phrase("MorpionHelp", "Lines stay apart (5D)"),
             .picture = sheetPicture(lines),
             .createPage =
                 [lines](const Learner& learner) { return new SheetPage({learner, lines}); },
             .caption =
                 [lines](const Learner& learner) {
                     const int best = SheetFolder(learner, lines).bestScore();
                     return translated(best == 0
                                           ? phrase("MorpionHelp", "No score yet")
                                           : phrase("MorpionHelp", "Your best: %1").with(best));
                 }});
    return shelf;
}

Curriculum morpionChallenges(const TabModule& tab) {
    const GameModule& module = tab.games.front();
    Shelf lessons = lessonShelf(module, morpion::lessons(), paperThumbnail);
    Shelf puzzles = puzzleShelf(module, morpion::puzzles(), paperThumbnail);
    lessons.title = phrase("MorpionHelp", "Five in a row: lessons");
    puzzles.title = phrase("MorpionHelp", "Five in a row: puzzles");
    puzzles.challenges.push_back(mistakesChallenge(module, lessons.challenges.front().picture));
    return {{solitaireShelf(*module.kind), ultimateShelf(tab.games.at(1)), lessons, puzzles},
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
        .pictureOfRules = pictureOfRules,
        .display = {{{piecesOption()}, choosePieces}},
        .keepMistakes = keepMistakes,
        .createPositionEditor = PositionEditor::create,
    };
    const GameModule nineGrids = ultimateModule();
    return {.games = {rows, nineGrids},
            .challenges = morpionChallenges,
            .stepUp = {{"3x3", nineGrids.kind,
                        phrase("MorpionHelp", "Another draw! Try nine grids at once?")}}};
}

} // namespace quadrille::ui
