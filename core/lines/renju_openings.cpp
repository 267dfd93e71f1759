#include "core/lines/renju_openings.h"

#include "core/base/symmetry.h"

namespace quadrille::lines {
namespace {

struct NamedOpening {
    const char* second;
    const char* third;
    const char* name;
};

constexpr auto namedOpenings = std::to_array<NamedOpening>({
    {"H9", "H10", "Kansei (D1)"},    {"H9", "I10", "Keigetsu (D2)"}, {"H9", "J10", "Sosei (D3)"},
    {"H9", "I9", "Kagetsu (D4)"},    {"H9", "J9", "Zangetsu (D5)"},  {"H9", "I8", "Ugetsu (D6)"},
    {"H9", "J8", "Kinsei (D7)"},     {"H9", "H7", "Shogetsu (D8)"},  {"H9", "I7", "Kyugetsu (D9)"},
    {"H9", "J7", "Shingetsu (D10)"}, {"H9", "H6", "Zuisei (D11)"},   {"H9", "I6", "Sangetsu (D12)"},
    {"H9", "J6", "Yusei (D13)"},     {"I9", "J10", "Chosei (I1)"},   {"I9", "J9", "Kyogetsu (I2)"},
    {"I9", "J8", "Kosei (I3)"},      {"I9", "J7", "Suigetsu (I4)"},  {"I9", "J6", "Ryusei (I5)"},
    {"I9", "I8", "Ungetsu (I6)"},    {"I9", "I7", "Hogetsu (I7)"},   {"I9", "I6", "Rangetsu (I8)"},
    {"I9", "H7", "Gingetsu (I9)"},   {"I9", "H6", "Myojo (I10)"},    {"I9", "G7", "Shagetsu (I11)"},
    {"I9", "G6", "Meigetsu (I12)"},  {"I9", "F6", "Suisei (I13)"},
});

} // namespace

std::string openingNameOf(const State& state) {
    const Size board = state.rules.board;
    if (state.rules.overlines != Overlines::Renju || state.isSetUp || state.moves.size() < 3 ||
        state.moves.front() != board.centre())
        return {};
    for (unsigned index = 0; index < Symmetry::count; ++index) {
        const auto nameOfStone = [&](std::size_t stone) {
            return formatMove(state.rules, Symmetry{index}.apply(board, state.moves[stone]));
        };
        for (const auto& [second, third, name] : namedOpenings)
            if (nameOfStone(1) == second && nameOfStone(2) == third)
                return name;
    }
    return {};
}

} // namespace quadrille::lines
