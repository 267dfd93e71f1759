#pragma once

#include "core/lines/rules.h"

#include <string>

namespace quadrille::train {

/// A game of self-play. Its text is one line, "K10 L9 N10:35 M11:-20:L11 ... 1-0". Each move that
/// was searched carries the score for its player, then the best move if another was played.
struct LoggedGame {
    struct Move {
        Cell played;
        std::optional<int> score = {};
        Cell best = played;
    };

    lines::Rules rules;
    std::vector<Move> moves;
    /// A game is stopped when its result is plain.
    ColourOutcome outcome = ColourOutcome::Undecided;
};

std::string formatGame(const LoggedGame& game);
/// Refuses an illegal game, or one without a result, such as the last line of a run that was
/// killed.
Result<LoggedGame> parseGame(const lines::Rules& rules, std::string_view line);

} // namespace quadrille::train
