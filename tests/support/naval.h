#pragma once

#include "core/base/random.h"
#include "core/naval/game.h"

namespace quadrille::test {

using Shooter = Strategy<naval::View, naval::Move>;

inline naval::Rules navalRules(const std::string& id) {
    return *naval::NavalBattle::rules(*completeOptions(naval::kind().options, {{rulesKey, id}}));
}

inline Shooter shooterNamed(const std::string& id) {
    const auto levels = naval::NavalBattle::levels();
    return std::ranges::find(levels, id, [](const auto& level) { return level.choice.id; })
        ->strategy;
}

/// Fires until the fleet is sunk, or long after it should have been.
inline naval::Chart shootAt(const naval::Fleet& fleet, const naval::Rules& rules,
                            const Shooter& shooter, Random& random,
                            const Observations& observations = {}) {
    naval::View view{rules, {naval::Ship{}}};
    while (!view.enemy.afloat().empty() && view.enemy.shotCount() < 100 * rules.sea.area()) {
        const Cell target = std::get<naval::Salvo>(shooter(view, {.seed = random.next(),
                                                                  .observations = observations}))
                                .front();
        view.enemy.record({target, answerTo(target, fleet, view.enemy)});
    }
    return view.enemy;
}

} // namespace quadrille::test
