#pragma once

#include "core/lines/rules.h"

#include <string>

namespace quadrille::train {

/// A game of self-play. Its text is one line, "K10 L9 N10:35 M11:-20 ... 1-0": each move that was
/// searched carries the score for its player.
struct LoggedGame {
    struct Move {
        Cell point;
        std::optional<int> score;
    };

    lines::Rules rules;
    std::vector<Move> moves;
    ColourOutcome outcome = ColourOutcome::Undecided;
};

std::string formatGame(const LoggedGame& game);
/// Refuses an illegal or unfinished game, such as the last line of a run that was killed.
Result<LoggedGame> parseGame(const lines::Rules& rules, std::string_view line);

} // namespace quadrille::train
