#pragma once

#include "core/base/symmetry.h"
#include "core/game/board_mark.h"

#include <bit>
#include <functional>
#include <stop_token>

// What a game without secrets adds for the analysis board and the explorer.

namespace quadrille {

/// A move that the engine advises, and the play that it expects after it.
struct AnalysisLine {
    /// There is at least one.
    std::vector<std::string> moves;
    /// Of winning, for the side that plays the first move. It is 0 or 1 only with a proof.
    double chance = 0.5;
    /// The winner's moves in a proved result: above 0 for a win, below 0 for a loss. Else 0.
    int provedIn = 0;
    /// In plies.
    int depth = 0;
    /// The same moves on the board.
    BoardMarks marks = {};
};

/// The best first. No two begin with moves that the position's symmetry makes alike.
using AnalysisLines = std::vector<AnalysisLine>;

struct AnalysisRequest {
    int lines = 3;
    /// Hears the lines whenever they have improved.
    std::function<void(const AnalysisLines&)> report;
    std::stop_token stop = {};
    /// Without it, the work goes on until more would tell little.
    std::optional<std::chrono::milliseconds> time = {};
    /// Asks for one step of a proof instead: the winning move, or every move with its answer. It
    /// is reported once, and is empty if there is none. Only five in a row and Pente give one.
    bool wantsProof = false;
};

/// Names a position, however it was reached and however the board is turned. It is stored, so a
/// game must never change how it works it out.
struct PositionKey {
    std::uint64_t hash = 0;
    Size board;
    /// A bit for each symmetry that brings the position into the standard orientation, which is the
    /// one that was hashed. A symmetrical position has several.
    unsigned symmetries = 1;

    /// Takes the position's hash under each symmetry.
    static PositionKey lowestOf(const std::array<std::uint64_t, Symmetry::count>& hashes,
                                Size board) {
        PositionKey key{std::ranges::min(hashes), board, 0};
        for (unsigned index = 0; index < Symmetry::count; ++index)
            key.symmetries |= hashes[index] == key.hash ? 1U << index : 0;
        return key;
    }

    Cell toStandard(Cell cell) const { return first().apply(board, cell); }
    Cell fromStandard(Cell cell) const { return first().revert(board, cell); }

    /// The same for all moves that the position's own symmetry makes alike.
    Cell classOf(Cell move) const {
        Cell lowest = toStandard(move);
        for (unsigned index = 0; index < Symmetry::count; ++index)
            if (((symmetries >> index) & 1U) != 0)
                lowest = std::min(lowest, Symmetry{index}.apply(board, move));
        return lowest;
    }

    /// One of those moves, which stands for them all.
    Cell representativeOf(Cell move) const { return fromStandard(classOf(move)); }

private:
    Symmetry first() const { return {static_cast<unsigned>(std::countr_zero(symmetries))}; }
};

} // namespace quadrille
