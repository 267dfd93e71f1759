#pragma once

#include "core/formats/foreign/notation.h"
#include "core/formats/foreign/transcript.h"
#include "core/lines/rules.h"

// Other formats list only the stones of a game under Taraguchi-10. Two tags hold the rest, as in
// RenjuNet's database.

namespace quadrille::lines {

struct TaraguchiTags {
    /// After each stone in turn: R for a swap, and - for none.
    std::string swaps;
    /// The fifth moves that were offered and not kept.
    std::vector<Cell> offers;
    /// The first five stones of the game as played, to which the offers belong.
    std::vector<Cell> stones = {};

    /// Of the game as played.
    static TaraguchiTags of(const GameTree& tree);
    static Result<TaraguchiTags> read(const Transcript& game, const Rules& rules,
                                      const Notation& notation);

    /// Adds the moves that come between that node and the next stone, and gives the last.
    Result<NodeId> addMoves(GameTree& tree, NodeId node) const;
};

} // namespace quadrille::lines
