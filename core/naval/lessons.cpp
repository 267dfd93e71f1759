#include "core/naval/lessons.h"

namespace quadrille::naval {
namespace {

OptionValues squareSea(const char* side, const char* fleet) {
    return {{rulesKey, "custom"}, {"rows", side}, {"columns", side}, {"fleet", fleet}};
}

} // namespace

std::vector<Lesson> lessons() {
    const Text besideTheCross = phrase(
        "Lessons", "Ships lie across or down: fire above, below, left or right of the cross.");
    const Text alongTheLine = phrase("Lessons", "Stay in line with the two crosses.");
    return {
        {"follow-up",
         phrase("Lessons", "Follow up a hit"),
         squareSea("6", "3"),
         "hunt, second C3-C5, fired second A1 E5 C3",
         {{phrase("Lessons",
                  "The cross is a hit. Fire right beside it, to find the rest of the ship."),
           "C4", besideTheCross, "B3 D3 C2"},
          {phrase("Lessons", "Two hits show how the ship lies. Fire at one end of them."), "C5",
           alongTheLine, "C2"}},
         phrase("Lessons", "Sunk! Always finish a wounded ship before you look for another.")},
        {"apart",
         phrase("Lessons", "Ships keep apart"),
         squareSea("5", "3,3"),
         "hunt, second C2-C4 A3-A5, fired second C2 C3 C4 A2 A3",
         {{phrase("Lessons", "Ships never touch, so the shaded water is empty. Where is the rest "
                             "of the wounded ship?"),
           "A4", phrase("Lessons", "Only one cell beside the cross is not shaded.")},
          {phrase("Lessons", "Now sink it."), "A5", alongTheLine}},
         phrase("Lessons", "Each wreck clears the water round it. Never spend a shot there.")},
        {"open-water",
         phrase("Lessons", "Start in open water"),
         squareSea("7", "4"),
         "hunt, second D2-D5",
         {{phrase("Lessons",
                  "A ship of four cells hides here. Fire where it has the most ways to lie."),
           "D4, C3, C4, C5, D2, D3, D5, D6, E3, E4, E5, B4, F4",
           phrase("Lessons", "Near the edge, it has few ways to lie. Try the middle.")}},
         phrase("Lessons", "Hit or miss, that was good aim: it has eight ways to cover the centre, "
                           "and two to cover a corner.")},
        {"room",
         phrase("Lessons", "Where does it fit?"),
         squareSea("6", "4"),
         "hunt, second D3-D6, fired second A4 B3 C2 D1 C6 C5 E4 F3",
         {{phrase("Lessons",
                  "A ship of four cells fits in only one gap. Fire where it is sure to be."),
           "D4, D3, D5",
           phrase("Lessons",
                  "Find four free cells or more in a line, and fire in the middle of them.")}},
         phrase("Lessons",
                "Look at the ships that are left, and skip the gaps that are too small for them.")},
        {"checkerboard",
         phrase("Lessons", "Every other cell"),
         squareSea("5", "2"),
         "hunt, second D4-E4, fired second A1 A3 A5 B2 B4 C1 C3 C5 D2",
         {{phrase("Lessons", "A ship of two cells cannot slip through this pattern. Carry it on."),
           "D4",
           phrase("Lessons",
                  "Fire at the cells of one colour of a draughtboard, like the dots so far."),
           "E1 E3 E5"},
          {phrase("Lessons", "Now sink it."), "E4", besideTheCross, "C4 D3 D5"}},
         phrase("Lessons", "That finds every ship, with half the shots.")}};
}

} // namespace quadrille::naval
