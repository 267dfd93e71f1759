#include "ui/naval/sea_words.h"

#include "core/naval/notation.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

// Whole sentences, because "sunk" agrees with the ship in French.
Text sinkingOf(int length) {
    switch (length) {
    case 1:
        return phrase("Sea", "%1: patrol boat sunk!");
    case 2:
        return phrase("Sea", "%1: submarine sunk!");
    case 3:
        return phrase("Sea", "%1: frigate sunk!");
    case 4:
        return phrase("Sea", "%1: destroyer sunk!");
    default:
        return phrase("Sea", "%1: carrier sunk!");
    }
}

QString wordShot(const naval::Shot& shot, const std::array<Text, 3>& byAnswer) {
    return translated(byAnswer.at(static_cast<std::size_t>(shot.answer.kind))
                          .with(naval::formatCell(shot.target)));
}

} // namespace

QString shipName(int length) {
    const std::array names{phrase("Sea", "patrol boat"), phrase("Sea", "submarine"),
                           phrase("Sea", "frigate"), phrase("Sea", "destroyer"),
                           phrase("Sea", "carrier")};
    return translated(names.at(std::min(length, 5) - 1));
}

QString describeShot(const naval::Shot& shot) {
    return wordShot(shot,
                    {phrase("Sea", "%1 miss"), phrase("Sea", "%1 hit"), phrase("Sea", "%1 sunk")});
}

QString announceShot(const naval::Shot& shot) {
    return wordShot(shot, {phrase("Sea", "%1: miss"), phrase("Sea", "%1: hit!"),
                           sinkingOf(shot.answer.wreck.length)});
}

} // namespace quadrille::ui
