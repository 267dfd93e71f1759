#include "core/base/random.h"
#include "core/lines/engine/points.h"
#include "core/lines/gomocup/server.h"
#include "core/morpion/game.h"

#include <iostream>

// The top level of five in a row, for any Gomocup manager.

namespace {

using namespace quadrille;

std::optional<lines::Rules> rulesFor(Size board, lines::Overlines overlines) {
    if (std::min(board.rows, board.columns) < lines::lineToWin ||
        std::max(board.rows, board.columns) > lines::engine::longestSide)
        return std::nullopt;
    return morpion::fiveInARow(board, overlines);
}

} // namespace

int main() {
    std::ios::sync_with_stdio(false);
    lines::gomocup::serve(std::cin, std::cout,
                          {.rulesFor = rulesFor,
                           .sizes = "5 to 20",
                           .strategy = morpion::Morpion::levels().back().strategy,
                           .seed = Random::freshSeed()});
}
