#include "core/lines/position_key.h"

namespace quadrille::lines {
namespace {

/// The finaliser of SplitMix64. Libraries store what comes of it, so it must not change.
constexpr std::uint64_t mix(std::uint64_t number) {
    number = (number + 1) * 0x9e3779b97f4a7c15U;
    number = (number ^ (number >> 30U)) * 0xbf58476d1ce4e5b9U;
    number = (number ^ (number >> 27U)) * 0x94d049bb133111ebU;
    return number ^ (number >> 31U);
}

/// Each feature is three small numbers and a colour.
constexpr std::uint64_t hashOf(int kind, int first, int second, Colour colour) {
    return mix(static_cast<std::uint64_t>(((kind * 256 + first) * 256 + second) * 2) +
               static_cast<std::uint64_t>(colour));
}

} // namespace

PositionKey keyOf(const State& state) {
    const Size board = state.rules.board;
    std::array<std::uint64_t, Symmetry::count> hashes{};
    hashes.fill(hashOf(board.columns, state.captured.first, state.captured.second, state.toMove));
    for (Cell point; point.row < board.rows; ++point.row)
        for (point.column = 0; point.column < board.columns; ++point.column)
            if (const Stone stone = state.stones[point])
                for (unsigned index = 0; index < Symmetry::count; ++index) {
                    const Cell turned = Symmetry{index}.apply(board, point);
                    hashes[index] ^= hashOf(0, turned.row, turned.column, *stone);
                }
    return PositionKey::lowestOf(hashes, board);
}

std::vector<Cell> mirrorImagesIn(const State& state) {
    const PositionKey key = keyOf(state);
    return key.board.cellsWhere([&](Cell point) { return key.representativeOf(point) != point; });
}

} // namespace quadrille::lines
