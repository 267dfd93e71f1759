#pragma once

#include "core/base/random.h"
#include "core/lines/engine/board.h"

namespace quadrille::lines {

/// A reason to play on a point that a person either sees or overlooks. The most urgent comes first.
enum class Tactic : std::uint8_t {
    StopWin,
    MakeOpenFour,
    StopOpenFour,
    Capture,
    MakeDoubleThreat,
    StopDoubleThreat,
    StopCapture,
};

inline constexpr std::size_t tacticCount = 7;

/// What the side to move notices in one turn. A weaker player notices less, and any player more
/// easily misses a row with a gap in it, or one that is far from the last stones.
class Attention {
public:
    /// The state and the board hold the same position, and must outlive it.
    Attention(const State& state, const engine::Board& board, double strength, Random& random);

    /// Nothing for a quiet move.
    std::optional<Tactic> tacticAt(Cell point) const;
    bool notices(Tactic tactic, Cell point) const;
    /// From the nearer of the last two stones.
    int distanceFromPlay(Cell point) const;

private:
    bool fillsAGap(Tactic tactic, Cell point) const;

    const State& state_;
    const engine::Board& board_;
    /// By tactic: how hard a case of it may be, and still be noticed this turn.
    std::array<double, tacticCount> alertness_{};
};

} // namespace quadrille::lines
