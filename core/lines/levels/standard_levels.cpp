#include "core/lines/levels/standard_levels.h"

#include "core/lines/levels/humanlike.h"
#include "core/lines/levels/master.h"

namespace quadrille::lines {
namespace {

/// A step of strength is worth more in some games than in others.
Strategy<State, Cell> humanlike(double withCaptures, double withoutCaptures) {
    return [=](const State& state, const MoveRequest& request) {
        return Humanlike{state.rules.hasCaptures() ? withCaptures : withoutCaptures}(state,
                                                                                     request);
    };
}

} // namespace

// docs/strength.md says what these strengths must achieve, and how to measure them.
std::vector<Level<State, Cell>> standardLevels() {
    return {
        {{"novice", phrase("Levels", "Novice"),
          phrase("Levels", "Has just learnt the rules. A straight line is often enough.")},
         humanlike(0, 0)},
        {{"beginner", phrase("Levels", "Beginner"),
          phrase("Levels", "Blocks most of your lines, but forgets one now and then.")},
         humanlike(0.057, 0.05)},
        {{"pupil", phrase("Levels", "Pupil"),
          phrase("Levels", "Sees most plain threats, but can miss a line with a gap.")},
         humanlike(0.13, 0.125)},
        {{"apprentice", phrase("Levels", "Apprentice"),
          phrase("Levels", "Stops one threat at a time. Make two at once.")},
         humanlike(0.3, 0.22)},
        {{"amateur", phrase("Levels", "Amateur"),
          phrase("Levels", "Attacks gladly, and punishes a careless move.")},
         humanlike(0.41, 0.34)},
        {{"regular", phrase("Levels", "Regular"),
          phrase("Levels", "Knows the usual traps, and sets a few.")},
         humanlike(0.51, 0.44)},
        {{"club", phrase("Levels", "Club player"),
          phrase("Levels", "Plays soundly. You will need a plan.")},
         humanlike(0.575, 0.53)},
        {{"veteran", phrase("Levels", "Veteran"),
          phrase("Levels", "Gives nothing away, and waits for your mistake.")},
         humanlike(0.635, 0.595)},
        {{"expert", phrase("Levels", "Expert"),
          phrase("Levels", "Strings threats together, and rarely lets go.")},
         humanlike(0.705, 0.67)},
        {{"challenger", phrase("Levels", "Challenger"),
          phrase("Levels", "Sees your combinations coming from far off.")},
         humanlike(0.77, 0.745)},
        {{"champion", phrase("Levels", "Champion"),
          phrase("Levels", "Turns one slow move of yours into a win.")},
         humanlike(0.85, 0.82)},
        {{"master", phrase("Levels", "Master"),
          phrase("Levels", "Quadrille at full strength. A single win is a feat.")},
         Master()},
    };
}

} // namespace quadrille::lines
