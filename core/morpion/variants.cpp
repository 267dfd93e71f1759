#include "core/morpion/variants.h"

#include <algorithm>

namespace quadrille::morpion {

const std::vector<Variant>& variants() {
    constexpr Size usual{15, 15};
    static const std::vector<Variant> all{
        {{"3x3", phrase("Morpion", "3 × 3"), phrase("Morpion", "Three in a row wins.")},
         rulesFor(3, 3)},
        {{"4x4", Text::verbatim("4 × 4"), phrase("Morpion", "Four in a row wins.")},
         rulesFor(4, 4)},
        {{"five", phrase("Morpion", "Five in a row"),
          phrase("Morpion", "15 × 15, the morpion of squared paper: five or more in a row win.")},
         rulesFor(15, 5),
         {"Five in a row", "Cinq à la suite", "Morpion", "Freestyle", "Freestyle gomoku", "GM[4]"}},
        {{"five-20", phrase("Morpion", "Five in a row, 20 × 20"),
          phrase("Morpion", "Five or more in a row win, on a larger grid.")},
         fiveInARow({20, 20}, Overlines::Win),
         {"Freestyle"}},
        {{"gomoku", Text::verbatim("Gomoku"),
          phrase("Morpion", "15 × 15. Exactly five in a row win: a longer row does nothing.")},
         fiveInARow(usual, Overlines::DoNothing),
         {"Gomoku", "Standard gomoku", "Exact five"}},
        {{"gomoku-swap2", phrase("Morpion", "Gomoku with Swap2"),
          phrase("Morpion", "One player places three stones. The other chooses a colour, or adds "
                            "two and hands the choice back.")},
         fiveInARow(usual, Overlines::DoNothing, Opening::Swap2),
         {"Gomoku Swap2", "Swap2 gomoku"}},
        {{"renju", Text::verbatim("Renju"),
          phrase("Morpion", "Black starts, but may not make a double three, a double four or more "
                            "than five in a row.")},
         fiveInARow(usual, Overlines::Renju),
         {"Renju"}},
        {{"renju-taraguchi", phrase("Morpion", "Renju with Taraguchi-10"),
          phrase("Morpion", "As in tournaments: colours may be swapped after each of the first "
                            "five stones, and a player may pass.")},
         fiveInARow(usual, Overlines::Renju, Opening::Taraguchi),
         {"Renju Taraguchi-10"}}};
    return all;
}

const Variant& variantOf(const OptionValues& options) {
    return *std::ranges::find(variants(), options.at(rulesKey),
                              [](const Variant& variant) { return variant.choice.id; });
}

} // namespace quadrille::morpion
