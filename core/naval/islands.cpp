#include "core/naval/islands.h"

#include <string_view>

namespace quadrille::naval {

std::vector<Cell> islandsIn(Size sea) {
    // A smaller sea is a corner of this map, and a larger one continues into its mirror image.
    constexpr std::array<std::string_view, 10> map{"..........", //
                                                   "...#......", //
                                                   "...##...#.", //
                                                   "..........", //
                                                   "#.........", //
                                                   "......##..", //
                                                   "......#...", //
                                                   "..##......", //
                                                   "..........", //
                                                   ".......#.."};
    const auto folded = [](int index) { return index < 10 ? index : 19 - index; };
    return sea.cellsWhere(
        [&](Cell cell) { return map.at(folded(cell.row))[folded(cell.column)] == '#'; });
}

} // namespace quadrille::naval
