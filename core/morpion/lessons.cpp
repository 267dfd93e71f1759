#include "core/morpion/lessons.h"

namespace quadrille::morpion {

std::vector<Lesson> lessons() {
    const OptionValues five{{rulesKey, "five"}};
    const Step makeFive{phrase("Lessons", "Now make five."), "win",
                        phrase("Lessons", "One end of your four is still open.")};
    const Text extendTheThree = phrase("Lessons", "Play right against one end of your open three.");
    const Text playAtTheCrossing = phrase("Lessons", "Play where your two lines cross.");
    return {
        {"five",
         phrase("Lessons", "Five in a row"),
         five,
         "first F6 G7 I9 J10 H10, second E5 H7 I8 G10 K11",
         {{phrase("Lessons",
                  "A row may run across, down or diagonally. Find the point that makes five."),
           "win",
           phrase("Lessons", "Look along the diagonal: one point is missing in the middle.")}},
         phrase("Lessons", "Five in a row win. Rows with a gap are the easiest to overlook.")},
        {"four",
         phrase("Lessons", "Stop a four"),
         five,
         "first E8 G7 H9 G10 F6, second F8 G8 H8 I8 I5 I6",
         {{phrase("Lessons", "Your opponent has four in a row. Block the fifth."), "J8 I9",
           phrase("Lessons", "One end of the four is blocked already. Take the other.")},
          {phrase("Lessons", "Another four, and this one has a gap. Stop it."), "I7",
           phrase("Lessons", "Look down the column that your opponent has just played in.")}},
         phrase("Lessons",
                "Before each move, look along the lines through your opponent's last one.")},
        {"open-four",
         phrase("Lessons", "The open four"),
         five,
         "first G7 H8 I9, second H7 G9 I7",
         {{phrase("Lessons", "Make four in a row, with both ends open."), "F6 E5, J10 K11",
           extendTheThree},
          makeFive},
         phrase("Lessons", "An open four cannot be stopped: only one end can be blocked.")},
        {"three",
         phrase("Lessons", "The open three"),
         five,
         "first H7 G9 F6, second G8 H8 I8 I6",
         {{phrase("Lessons",
                  "Your opponent has three in a row, with both ends open. Block it now."),
           "F8 I9, J8 I9", phrase("Lessons", "Play right against one end of the three.")},
          {phrase("Lessons", "A three with a gap is just as dangerous. Block this one."),
           "I7, I5, I10",
           phrase("Lessons", "Look down the column that your opponent has just played in.")}},
         phrase("Lessons",
                "An open four has two winning points, so answer every open three at once.")},
        {"double",
         phrase("Lessons", "The double threat"),
         five,
         "first F8 G8 I10 I9, second H6 F10 K11 E6",
         {{phrase("Lessons", "Make two open threes with one move."), "I8 H8", playAtTheCrossing},
          {phrase("Lessons",
                  "Only one is blocked. Turn the other into a four with both ends open."),
           "I7 I6, I11 I12", extendTheThree},
          makeFive},
         phrase("Lessons", "Only one threat can be answered. That is how most games are won.")},
        {"four-three",
         phrase("Lessons", "Four and three"),
         five,
         "first E8 F8 G8 I10 I9, second D8 H6 F10 K11 F5",
         {{phrase("Lessons", "Make a four and an open three with one move."), "I8 H8",
           playAtTheCrossing},
          {phrase("Lessons", "The four had to be blocked. Now use your three."), "I7 I6, I11 I12",
           extendTheThree},
          makeFive},
         phrase("Lessons", "A four forces the reply, so even a blocked three is worth keeping.")}};
}

} // namespace quadrille::morpion
