#include "ui/morpion/module.h"

#include "core/morpion/game.h"
#include "ui/morpion/morpion_scene.h"
#include "ui/morpion/pen_art.h"
#include "ui/morpion/pieces.h"

namespace quadrille::ui {

GameModule morpionModule() {
    return {
        .kind = &morpion::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new MorpionScene(std::move(record));
        },
        .paintIcon = paintCrossAndCircle,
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
        .displayOptions = {piecesOption()},
        .applyDisplay = choosePieces,
    };
}

} // namespace quadrille::ui
