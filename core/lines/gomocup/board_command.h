#pragma once

#include "core/lines/rules.h"

#include <iosfwd>

// The commands that list stones, a line each, up to `DONE`.

namespace quadrille::lines::gomocup {

Text expected(std::string_view wanted, std::string_view got);
Text notTheLastStone(Cell point);
Result<Cell> readPoint(Size board, std::string_view text);

/// The lines before `DONE`. They are read whatever they hold, so that one mistake gets one error.
Result<std::vector<std::string>> readStoneLines(std::istream& in);

/// The position after `BOARD`, with the engine to move. With captures, the stones are the moves in
/// their order. Uneven numbers are a set-up, in which the first stone is of the first colour.
Result<State> boardPosition(const Rules& rules, const std::vector<std::string>& lines);
/// Such a position, with the stone of the side that moved last taken back.
Result<State> withoutStone(State state, Cell point);
/// The position after `SWAP2BOARD`.
Result<State> swap2Position(const Rules& rules, const std::vector<std::string>& lines);

} // namespace quadrille::lines::gomocup
