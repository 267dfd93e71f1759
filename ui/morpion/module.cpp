#include "ui/morpion/module.h"

#include "core/morpion/game.h"
#include "ui/morpion/morpion_scene.h"
#include "ui/morpion/pen_art.h"

namespace quadrille::ui {
namespace {

void paintIcon(QPainter& painter) {
    paintCross(painter, {-0.16, -0.16, 0.9, 0.9}, 4);
    paintCircle(painter, {0.28, 0.28, 0.82, 0.82}, 4);
}

} // namespace

GameModule morpionModule() {
    return {
        .kind = &morpion::kind(),
        .createScene = [](Record record) -> GameScene* {
            return new MorpionScene(std::move(record));
        },
        .paintIcon = paintIcon,
        .rules =
            {phrase("MorpionHelp",
                    "Morpion is noughts and crosses, or tic-tac-toe. The players take turns to "
                    "mark an empty square, one with blue crosses and the other with red circles."),
             phrase("MorpionHelp",
                    "The first to have three in a row, across, down or diagonally, wins; on the "
                    "larger grids it takes four, or five. A full grid without a line is a draw.")},
        .controls = {phrase("MorpionHelp",
                            "Click a square. Or move there with the arrow keys, or type "
                            "its name, such as B2, and press Return.")},
        .credit = phrase("MorpionHelp", "Morpion follows Guehenneux's tutorial on negamax."),
        .overlay = phrase("MorpionHelp", "Show where squares &lead, or the threats"),
        .overlayKey = phrase(
            "MorpionHelp",
            "The coach marks what each square leads to; on a large grid, the threes and fours."),
    };
}

} // namespace quadrille::ui
