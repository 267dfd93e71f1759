#include "app/train/naval/batches.h"
#include "app/train/naval/training.h"
#include "core/naval/admiral/admiral.h"
#include "core/naval/notation.h"

#include <cmath>

namespace quadrille::train {
namespace {

using namespace naval;

/// Gathers a batch's gradient, and scales each weight's step by the size of its recent gradients.
struct RmsProp {
    Preferences gradient{};
    Preferences square{};
    float warmth = 0;

    Preferences step(double rate) {
        warmth += 0.02F * (1 - warmth);
        Preferences change{};
        for (std::size_t i = 0; i < preferenceCount; ++i) {
            square[i] += 0.02F * (gradient[i] * gradient[i] - square[i]);
            change[i] =
                static_cast<float>(rate) * gradient[i] / (std::sqrt(square[i] / warmth) + 1);
        }
        gradient = {};
        return change;
    }
};

} // namespace

void trainHiding(Policy& policy, const Rules& rules, int games, Random& random, std::ostream& log) {
    Preferences& preferences = policy.preferences.at(rules.shipsMayTouch ? 1 : 0);
    Admiral hunter(&policy);
    Observations observations;
    RmsProp optimiser;
    Average shots;
    Preferences usual{};
    const auto playGame = [&] {
        View view{rules, hideFleet(rules, preferences, random)};
        while (!view.enemy.afloat().empty()) {
            const Cell target =
                std::get<Salvo>(hunter(view, {.seed = random.next(), .observations = observations}))
                    .front();
            view.enemy.record({target, answerTo(target, view.fleet, view.enemy)});
        }
        observations = withObservation(observations, formatObservation(rules.sea, view.fleet));
        shots.add(view.enemy.shotCount());
        Preferences unusual = preferencesIn(rules, view.fleet);
        addTo(unusual, usual, -1);
        addTo(usual, unusual, 1.0 / std::min(shots.count, 300));
        addTo(optimiser.gradient, unusual, view.enemy.shotCount() - shots.value);
        return view.enemy.shotCount();
    };
    constexpr int batchSize = 100;
    runBatches(games, batchSize, log, playGame, [&](int batch) {
        addTo(preferences, optimiser.step(0.05 * (1 - 1.0 * batch * batchSize / games)));
    });
}

} // namespace quadrille::train
