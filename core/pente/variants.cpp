#include "core/pente/variants.h"

namespace quadrille::pente {
namespace {

Rules keryo(Rules rules) {
    rules.longestCapture = 3;
    rules.capturedStonesToWin = 15;
    return rules;
}

} // namespace

const std::vector<Variant>& variants() {
    static const std::vector<Variant> all{
        {{"pente", phrase("Pente", "Tournament"),
          phrase("Pente", "White's second stone must be at least three points from the centre.")},
         {},
         "Pente",
         101},
        {{"casual", phrase("Pente", "Casual"),
          phrase("Pente", "White's second stone may go anywhere.")},
         {.opening = Opening::Centre},
         "Pente"},
        {{"small", phrase("Pente", "Small board"),
          phrase("Pente", "13 × 13, with casual rules: a quick game, for a child too.")},
         {.board = {13, 13}, .opening = Opening::Centre},
         "Pente",
         101},
        {{"keryo", Text::verbatim("Keryo"),
          phrase("Pente", "Runs of two or three stones can be captured, and fifteen stones win.")},
         keryo({}),
         "Keryo-Pente",
         103},
        {{"g-pente", Text::verbatim("G-Pente"),
          phrase("Pente", "White's second stone must also be five points away on the centre's row "
                          "and column.")},
         {.opening = Opening::GPente},
         "G-Pente",
         109},
        {{"boat", Text::verbatim("Boat"),
          phrase("Pente",
                 "A five that a capture could break wins only if the next move leaves it whole.")},
         {.rowMustHold = true},
         "Boat-Pente",
         115},
        {{"poof", Text::verbatim("Poof"),
          phrase("Pente", "A pair made inside a bracket is captured at once. Ten stones win, "
                          "unless both have as many.")},
         {.bracketsPoof = true},
         "Poof-Pente",
         111},
        {{"d-pente", Text::verbatim("D-Pente"),
          phrase("Pente", "One player places the first four stones, anywhere, and the other "
                          "chooses a colour.")},
         {.opening = Opening::DPente},
         "D-Pente",
         107},
        {{"swap2", Text::verbatim("Swap2"),
          phrase("Pente", "One player places three stones. The other chooses a colour, or adds two "
                          "and hands the choice back.")},
         {.opening = Opening::Swap2},
         "Swap2-Pente",
         127},
        {{"dk-pente", Text::verbatim("DK-Pente"),
          phrase("Pente", "Keryo with the opening of D-Pente.")},
         keryo({.opening = Opening::DPente}),
         "DK-Pente",
         117},
        {{"swap2-keryo", Text::verbatim("Swap2-Keryo"),
          phrase("Pente", "Keryo with the opening of Swap2.")},
         keryo({.opening = Opening::Swap2}),
         "Swap2-Keryo",
         129},
        {{"o-pente", Text::verbatim("O-Pente"), phrase("Pente", "Keryo, Boat and Poof together.")},
         keryo({.rowMustHold = true, .bracketsPoof = true}),
         "O-Pente",
         125}};
    return all;
}

const Variant& variantOf(const OptionValues& options) {
    return *std::ranges::find(variants(), options.at(rulesKey),
                              [](const Variant& variant) { return variant.choice.id; });
}

std::vector<Option> options() {
    std::vector<Choice> ruleSets;
    Option freeThirdMove{freeThirdMoveKey, phrase("Pente", "White's second stone may go anywhere"),
                         Option::Kind::Switch, "no"};
    for (const Variant& variant : variants()) {
        // The first three are Pente itself.
        ruleSets.push_back(variant.choice);
        ruleSets.back().isForExperts = ruleSets.size() > 3;
        if (variant.rules.opening == Opening::Tournament && variant.rules != Rules{})
            freeThirdMove.onlyUnder.push_back(variant.choice.id);
    }
    return {rulesOption(ruleSets), freeThirdMove};
}

} // namespace quadrille::pente
