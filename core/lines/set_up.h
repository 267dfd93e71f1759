#pragma once

#include "core/lines/rules.h"

namespace quadrille::lines {

/// Reads a position such as "first K10 L10, second J9, captured 2 0, turn second", in which every
/// part may be left out. "First" and "second" are colours. No opening rule applies from there, and
/// the first seat plays the first colour. A position that is already decided is refused.
Result<State> setUpPosition(const State& start, std::string_view text);
/// The text that gives that position.
std::string formatSetUp(const State& state);

} // namespace quadrille::lines
