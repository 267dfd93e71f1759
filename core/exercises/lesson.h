#pragma once

#include "core/exercises/exercise.h"

namespace quadrille {

/// Among a step's answers, this stands for any move that wins at once.
inline constexpr std::string_view anyWin = "win";

/// One thing to do in a lesson. It knows moves only as text.
struct Step {
    Text task;
    /// The moves that lead on, separated by commas. Each may be followed by the opponent's reply.
    std::string answers;
    /// What is said of any other move, and as a hint.
    Text advice;
    /// Sensible moves that are played, and leave the step still to be done.
    std::string tries = {};
};

struct Lesson {
    /// Names it in the player's progress, so it must never change.
    std::string id;
    Text title;
    OptionValues options;
    /// Empty for the usual starting position.
    std::string setUp;
    std::vector<Step> steps;
    Text praise;
    /// Moves that are played before it begins.
    std::string opening = {};

    Exercise exercise(const GameKind& kind) const;
};

} // namespace quadrille
