#pragma once

#include "core/base/point_notation.h"
#include "core/formats/foreign/transcript.h"

// The ways in which other programs name a point.

namespace quadrille {

/// "0", or two steps such as "L2D1": words that only notation from the centre has.
bool isOnlyFromCentre(std::string_view word);

/// How one record names the points of a board.
struct Notation {
    Size board;
    Lettering lettering;
    /// Whether "L3" is three steps to the left of the centre, and not a column and a row.
    bool isFromCentre = false;

    static Notation of(const Transcript& game, Size board, Lettering usual);

    /// It also reads SGF's two letters ("hh") and Piskvork's two numbers ("8,8").
    Result<Cell> read(std::string_view text) const;
    /// A point, or two corners of a rectangle with a colon between them.
    Result<std::vector<Cell>> readRectangle(std::string_view text) const;
};

} // namespace quadrille
