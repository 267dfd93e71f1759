#pragma once

#include "core/lines/rules.h"

#include <iosfwd>

// The commands that list stones, a line each, up to `DONE`.

namespace quadrille::lines::gomocup {

Text expected(std::string_view wanted, std::string_view got);
Result<Cell> readPoint(Size board, std::string_view text);

/// The lines before `DONE`. They are read whatever they hold, so that one mistake gets one error.
Result<std::vector<std::string>> readStoneLines(std::istream& in);

/// The colours take turns. Without captures, the order of each colour's stones does not matter.
Result<State> positionAfter(const Rules& rules, const std::vector<Cell>& moves);
/// The position after `BOARD`, with the engine to move.
Result<State> boardPosition(const Rules& rules, const std::vector<std::string>& lines);
/// The position after `SWAP2BOARD`.
Result<State> swap2Position(const Rules& rules, const std::vector<std::string>& lines);

} // namespace quadrille::lines::gomocup
