#include "ui/morpion/pieces.h"

#include "core/morpion/variants.h"

namespace quadrille::ui {
namespace {

constexpr const char* piecesKey = "pieces";

std::string& chosenPieces() {
    static std::string id;
    return id;
}

} // namespace

Option piecesOption() {
    Option option{
        piecesKey,
        phrase("MorpionHelp", "Pieces"),
        Option::Kind::Choice,
        "usual",
        {{"usual", phrase("MorpionHelp", "The usual ones"),
          phrase("MorpionHelp", "Stones for gomoku and renju, and paper for five in a row.")},
         {"paper", phrase("MorpionHelp", "Crosses and circles"),
          phrase("MorpionHelp", "On squared paper.")},
         {"stones", phrase("MorpionHelp", "Black and white stones"),
          phrase("MorpionHelp", "On a wooden board.")}}};
    for (const morpion::Variant& variant : morpion::variants())
        if (!morpion::isSmall(variant.rules))
            option.onlyUnder.push_back(variant.choice.id);
    return option;
}

void choosePieces(const OptionValues& display) {
    chosenPieces() = display.contains(piecesKey) ? display.at(piecesKey) : "";
}

bool usesStones(const lines::Rules& rules) {
    return !morpion::isSmall(rules) && chosenPieces() != "paper" &&
           (chosenPieces() == "stones" || rules.overlines != lines::Overlines::Win);
}

bool namesColours(const lines::Rules& rules) {
    return rules.overlines == lines::Overlines::Renju || rules.opening == lines::Opening::Swap2;
}

} // namespace quadrille::ui
