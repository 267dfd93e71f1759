#pragma once

#include "core/exercises/lesson.h"

namespace quadrille::ultimate {

inline Lesson lesson() {
    return {
        .id = "ultimate",
        .title = phrase("Lessons", "Nine grids in one"),
        .options = {},
        .setUp = {},
        .steps =
            {{phrase("Lessons", "You must play in the lit grid. Your square sends your opponent to "
                                "the grid in the same place: send them to the top right."),
              "C9 G9", phrase("Lessons", "Take the top right square of the lit grid.")},
             {phrase("Lessons", "Your opponent took a top left square, which sends you back. Make "
                                "three in a row, and this grid is yours."),
              "B9 E8", phrase("Lessons", "Fill the gap between your two crosses.")},
             {phrase("Lessons", "A middle square sends you to the middle grid. Win it too."),
              "D4 A3", phrase("Lessons", "Finish your diagonal in the middle grid.")},
             {phrase("Lessons", "You are sent to a closed grid, so you may play anywhere. Three "
                                "grids in a row win the game!"),
              "win", phrase("Lessons", "You need the bottom right grid.")}},
        .praise = phrase("Lessons", "Before each move, look where it sends your opponent."),
        .opening = "A9 C7 G1 C1 H1 E2 F6 H8 E5 D6"};
}

} // namespace quadrille::ultimate
