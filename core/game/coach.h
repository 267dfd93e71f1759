#pragma once

#include "core/game/board_mark.h"
#include "core/game/seat.h"
#include "core/game/strategy.h"

// What a game's coach can say. Like a player, it is given only views.

namespace quadrille {

inline constexpr int mostStars = 3;

struct Hint {
    std::string move;
    Text reason;
    /// Where it is on the board, if anywhere.
    BoardMarks marks = {};
};

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// What a review finds of one move.
struct Judgement {
    Verdict verdict = Verdict::Best;
    std::string best = {};
    Text comment = {};
    /// After the move: from 0, where the second seat has won, to 1.
    double standing = 0.5;
    /// How much the move gave away, from 0 to 1.
    double cost = 0;
    /// On the position before the move: the better line after an error, and the proof of a win.
    BoardMarks line = {};
    /// The length of a proved win that the move let go, or 0.
    int missedWin = 0;
    /// The length of the proved win that the move begins or keeps, or 0.
    int winsIn = 0;
    /// The game was lost before the move, and a better one would only have made it longer.
    bool wasLost = false;

    bool isError() const { return verdict >= Verdict::Inaccuracy; }
};

struct Review {
    /// What the standing measures.
    Text measure;
    /// One for each move. A cancelled review may have fewer.
    std::vector<Judgement> moves = {};
    /// A sentence to each seat on its play, if the game has more to say than its verdicts.
    PerSeat<std::optional<Text>> summaries = {};
    /// The same as a number of stars, from 1.
    PerSeat<int> stars = {};
};

/// One move, with what its player knew before it and after it.
template <class View>
struct PlayedMove {
    Seat seat;
    std::string move;
    View before;
    View after;
};

struct ReviewRequest {
    std::stop_token stop = {};
    /// Hears what share of the work is done.
    std::function<void(double)> report = [](double /*done*/) {};
    /// The share of its usual work that a searching coach does.
    double effort = 1;
};

} // namespace quadrille
