#include "ui/naval/sea_words.h"

#include "core/naval/notation.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

using Kind = naval::Answer::Kind;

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

Text newsOfSinking(int length, bool isForShooter) {
    const std::array gains{phrase("Sea", "Patrol boat sunk!"), phrase("Sea", "Submarine sunk!"),
                           phrase("Sea", "Frigate sunk!"), phrase("Sea", "Destroyer sunk!"),
                           phrase("Sea", "Carrier sunk!")};
    const std::array losses{
        phrase("Sea", "Your patrol boat is sunk"), phrase("Sea", "Your submarine is sunk"),
        phrase("Sea", "Your frigate is sunk"), phrase("Sea", "Your destroyer is sunk"),
        phrase("Sea", "Your carrier is sunk")};
    return (isForShooter ? gains : losses).at(std::min(length, 5) - 1);
}

Kind kindOf(const naval::Shot& shot) {
    return shot.answer.kind;
}

int hitsAmong(const naval::Shots& shots) {
    return static_cast<int>(std::ssize(shots) - std::ranges::count(shots, Kind::Miss, kindOf));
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

Kind bestAnswerTo(const naval::Shots& shots) {
    return shots.empty() ? Kind::Miss : kindOf(std::ranges::max(shots, {}, kindOf));
}

QString describeShots(const naval::Shots& shots) {
    if (shots.size() == 1)
        return wordShot(shots.front(), {phrase("Sea", "%1 miss"), phrase("Sea", "%1 hit"),
                                        phrase("Sea", "%1 sunk")});
    const std::array byAnswer{phrase("Sea", "%1/%2 hit"), phrase("Sea", "%1/%2, sunk")};
    return translated(byAnswer.at(bestAnswerTo(shots) == Kind::Sunk ? 1 : 0)
                          .with(hitsAmong(shots))
                          .with(std::ssize(shots)));
}

QString announceShots(const naval::Shots& shots) {
    QStringList each;
    for (const naval::Shot& shot : shots)
        each << wordShot(shot, {phrase("Sea", "%1: miss"), phrase("Sea", "%1: hit!"),
                                sinkingOf(shot.answer.wreck.length)});
    return each.join(" · ");
}

QString newsOfShots(const naval::Shots& shots, bool isForShooter) {
    const naval::Shot best = std::ranges::max(shots, {}, kindOf);
    if (const auto sunk = std::ranges::count(shots, Kind::Sunk, kindOf); sunk > 1)
        return translated(isForShooter ? phrase("Sea", "%n ship(s) sunk!", nullptr, sunk)
                                       : phrase("Sea", "You lose %n ship(s)", nullptr, sunk));
    if (kindOf(best) == Kind::Sunk)
        return translated(newsOfSinking(best.answer.wreck.length, isForShooter));
    if (hitsAmong(shots) > 1)
        return translated(isForShooter
                              ? phrase("Sea", "%n hit(s)!", nullptr, hitsAmong(shots))
                              : phrase("Sea", "You are hit %n time(s)", nullptr, hitsAmong(shots)));
    return translated(
        (isForShooter ? phrase("Sea", "Hit on %1!") : phrase("Sea", "You are hit on %1"))
            .with(naval::formatCell(best.target)));
}

} // namespace quadrille::ui
