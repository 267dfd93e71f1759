#include "core/pente/lessons.h"

namespace quadrille::pente {

std::vector<Lesson> lessons() {
    const Text closeTheBracket =
        phrase("Lessons", "Find two black stones in line with one of yours, and play beyond them.");
    return {
        {"capture",
         phrase("Lessons", "The first capture"),
         {},
         "first J10 K8 H12, second K10 L10 J13",
         {{phrase(
               "Lessons",
               "Two black stones stand next to one of yours. Close the bracket on their far side."),
           "M10 K14", closeTheBracket},
          {phrase("Lessons", "Black has made another pair, on a diagonal. Take it too."), "L15",
           closeTheBracket}},
         phrase("Lessons", "Exactly two stones are captured at a time. Five pairs win the game.")},
        {"five",
         phrase("Lessons", "Five in a row"),
         {},
         "first H8 J9 L11 M12 K12, second G7 K8 L9 J12 N13",
         {{phrase("Lessons",
                  "A row may run across, down or diagonally. Find the point that makes five."),
           "win",
           phrase("Lessons", "Look along the diagonal: one point is missing in the middle.")}},
         phrase("Lessons",
                "That is the other way to win. Rows with a gap are the easiest to overlook.")},
        {"shield",
         phrase("Lessons", "Shield your pair"),
         {},
         "first K10 L11, second M9 J9",
         {{phrase("Lessons", "Black is about to capture your pair. Take the point that it needs."),
           "M12",
           phrase("Lessons", "Black stands at one end of your pair. Play at the other end.")}},
         phrase("Lessons",
                "Three in a row cannot be captured. Stones a point apart are safer than a pair.")},
        {"three",
         phrase("Lessons", "The open three"),
         {},
         "first K10 K7 N13, second J11 K11 L11",
         {{phrase("Lessons", "Black has three in a row, with both ends open. Block it now: a four "
                             "would be too late."),
           "H11, M11", phrase("Lessons", "Play right against one end of the three.")}},
         phrase("Lessons",
                "An open four has two winning points, so answer every open three at once.")},
        {"break",
         phrase("Lessons", "Break a four"),
         {},
         "first K9 G8 L12 M12 N12, second K10 H11 J11 K11 L11 O12",
         {{phrase("Lessons", "This four is open at both ends, so no block helps. But one of its "
                             "stones is in a pair."),
           "K12 J12", closeTheBracket},
          {phrase("Lessons",
                  "Black had to block your own four. Now stop that row from coming back."),
           "K11", phrase("Lessons", "Take the point that your capture has freed in Black's row.")}},
         phrase("Lessons", "A capture can undo a row that no stone could block.")},
        {"double",
         phrase("Lessons", "The double threat"),
         {},
         "first H10 J10 L12 L13, second G14 O7 G6 P14",
         {{phrase("Lessons", "Make two open threes with one move."), "L10 K10",
           phrase("Lessons", "Play where your two lines cross.")},
          {phrase("Lessons",
                  "Only one is blocked. Turn the other into a four with both ends open."),
           "L11 L9", phrase("Lessons", "Fill the gap in the row that is not blocked.")},
          {phrase("Lessons", "Now make five."), "win",
           phrase("Lessons", "One end of your four is still open.")}},
         phrase("Lessons", "Only one threat can be answered. That is how most games are won.")}};
}

} // namespace quadrille::pente
