#pragma once

#include "core/base/cell.h"
#include "core/game/side.h"
#include "core/game/strategy.h"

#include <any>

// What a game's coach can say. Like a player, it is given only views.

namespace quadrille {

/// Something to draw over a board.
struct BoardMark {
    enum class Kind : std::uint8_t {
        /// The move that is advised.
        Advice,
        /// The move that was played instead. `number` is its verdict.
        Error,
        /// Move `number` of a line of play.
        Step,
        /// A chance of `number` in a hundred.
        Chance,
        /// A plain `number`.
        Value,
        /// What playing here leads to.
        Win,
        Draw,
        Loss,
        /// These three reach from `cell` to `last`.
        Three,
        Four,
        Exposed,
    };

    Kind kind;
    Cell cell;
    Side side = Side::First;
    int number = 0;
    Cell last = cell;

    friend bool operator==(const BoardMark&, const BoardMark&) = default;
};
using BoardMarks = std::vector<BoardMark>;

struct Hint {
    std::string move;
    Text reason;
    /// Where it is on the board, if anywhere.
    BoardMarks marks = {};
};

inline BoardMarks adviceOn(Cell cell, Side side = Side::First) {
    return {{BoardMark::Kind::Advice, cell, side}};
}

enum class Verdict : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// What a review finds of one move.
struct Judgement {
    Verdict verdict = Verdict::Best;
    std::string best = {};
    Text comment = {};
    /// After the move: from 0, where the second side has won, to 1.
    double standing = 0.5;
    /// How much the move gave away, from 0 to 1.
    double cost = 0;
    /// On the position before the move. Empty after a sound one.
    BoardMarks betterLine = {};
    /// The length of a proved win that the move let go, or 0.
    int missedWin = 0;
};

struct Review {
    /// What the standing measures.
    Text measure;
    /// One for each move. A cancelled review may have fewer.
    std::vector<Judgement> moves = {};
    /// A few words on each side's play, if the game has more to say than its verdicts.
    PerSide<std::optional<Text>> summaries = {};
};

/// One move, with what its player knew before it and after it.
struct Turn {
    Side side;
    std::string move;
    std::any before;
    std::any after;
};

struct ReviewRequest {
    std::stop_token stop = {};
    /// Hears what share of the work is done.
    std::function<void(double)> report = [](double /*done*/) {};
    /// The share of its usual work that a searching coach does.
    double effort = 1;
};

/// `hint` and `overlay` are for the side to move, in a game that is under way.
struct Coach {
    /// It answers within a second.
    Hint (*hint)(const std::any& view, const std::stop_token& stop) = nullptr;
    BoardMarks (*overlay)(const std::any& view, const std::stop_token& stop) = nullptr;
    Review (*review)(std::span<const Turn> turns, const ReviewRequest& request) = nullptr;
};

} // namespace quadrille
