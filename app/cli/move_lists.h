#pragma once

#include "app/cli/command.h"

namespace quadrille::cli {

/// Reads a game of morpion or Pente from each line of the input. It prints what `describe` says of
/// the last position or why the game is illegal, and a line end. With `inParagraphs`, an empty line
/// follows that reason too.
ExitStatus describeGames(const Call& call,
                         const std::function<std::string(const Position&)>& describe,
                         bool inParagraphs = false);

} // namespace quadrille::cli
