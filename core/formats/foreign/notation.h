#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/game/foreign_format.h"

// The ways in which other programs name a point.

namespace quadrille {

/// "0", or two steps such as "L2D1": words that only notation from the centre has.
bool isOnlyFromCentre(std::string_view word);

/// Also reads SGF's two letters ("hh") and Piskvork's two numbers ("8,8"), in any notation.
Result<Cell> readPoint(Size board, std::string_view text, Notation notation);

/// The notation that the game is written in, or two if its moves do not tell them apart.
std::vector<Notation> notationsOf(const Transcript& game, const ForeignVariant& variant);

} // namespace quadrille
