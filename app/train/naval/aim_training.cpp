#include "app/train/naval/shot_credit.h"
#include "app/train/naval/training.h"
#include "core/naval/random_fleet.h"

#include <cmath>
#include <numeric>

namespace quadrille::train {
namespace {

using namespace naval;

constexpr int batchSize = 2000;
/// The score that a cell gains for each shot that it saves, in the first step and in the last.
constexpr double firstStep = 12;
constexpr double lastStep = 2;
constexpr std::size_t situationsPerPhase = 12;

/// A least-squares fit of the shots that choices saved to how their features differed from the
/// usual.
struct Regression {
    std::array<Features, featureCount> products{};
    Features gains{};

    void add(const Features& direction, double gain) {
        for (std::size_t i = 0; i < featureCount; ++i)
            addTo(products[i], direction, direction[i]);
        addTo(gains, direction, gain);
    }

    /// Leaves only the gains that these weights do not explain.
    void discount(const Features& weights) {
        for (std::size_t i = 0; i < featureCount; ++i)
            addTo(gains, products[i], -weights[i]);
    }

    /// By Gauss-Seidel. `ridge` shrinks the weights on which there is little evidence.
    Features solve(float ridge) const {
        Features weights{};
        for (int sweep = 0; sweep < 200; ++sweep)
            for (std::size_t i = 0; i < featureCount; ++i)
                weights[i] += (gains[i] - ridge * weights[i] -
                               std::inner_product(weights.begin(), weights.end(),
                                                  products[i].begin(), 0.0F)) /
                              (products[i][i] + ridge);
        return weights;
    }
};

class AimTrainer {
public:
    AimTrainer(Policy& policy, const Rules& rules)
        : policy_(policy), placements_(rules), weights_(placements_.all().size(), 1) {}

    int playGame(Random& random) {
        const Fleet fleet = *randomFleet(placements_.rules(), random);
        std::vector<std::pair<std::size_t, Features>> choices;
        for (Chart chart(placements_.rules()); !chart.afloat().empty();) {
            const Evidence evidence(placements_, chart, weights_);
            const Odds odds = quickShipOdds(evidence);
            const Targets targets = listTargets(placements_, chart, odds);
            const std::vector<double> chances = policy_.chancesOf(targets, 1);
            const std::size_t chosen = drawFrom(chances, random);
            Features direction = targets.features[chosen];
            for (std::size_t i = 0; i < chances.size(); ++i)
                addTo(direction, targets.features[i], -chances[i]);
            const Cell target = targets.cells[chosen];
            choices.emplace_back(targets.situation, direction);
            credit_.addShot(evidence, odds, chart, fleet, target);
            chart.record({target, answerTo(target, fleet, chart)});
        }
        const auto savings = credit_.endGame();
        for (std::size_t i = 0; i < choices.size(); ++i)
            if (savings[i])
                regressions_.at(choices[i].first).add(choices[i].second, *savings[i]);
        return static_cast<int>(choices.size());
    }

    // The natural gradient: move the scores towards the shots that each feature was seen to save. A
    // rare situation learns mostly from a step that it shares with the others of its phase.
    void step(double size) {
        for (std::size_t first = 0; first < situationCount; first += situationsPerPhase) {
            Regression phase;
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                const Regression& own = regressions_.at(situation);
                addTo(phase.gains, own.gains);
                for (std::size_t i = 0; i < featureCount; ++i)
                    addTo(phase.products[i], own.products[i]);
            }
            const Features shared = phase.solve(300);
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                Regression own = std::exchange(regressions_.at(situation), {});
                own.discount(shared);
                addTo(policy_.aim.at(situation), shared, size);
                addTo(policy_.aim.at(situation), own.solve(1500), size);
            }
        }
    }

private:
    Policy& policy_;
    Placements placements_;
    PlacementWeights weights_;
    ShotCredit credit_;
    std::vector<Regression> regressions_{situationCount};
};

} // namespace

Policy untrainedPolicy() {
    Policy policy;
    for (std::size_t situation = 0; situation < situationCount; ++situation) {
        const bool isHunting = situation / situationsPerPhase % 2 == 0;
        policy.aim.at(situation) =
            isHunting ? Features{3, 0, 0.5, 0, 2, 0.5, -1, -0.5, 0.7, 0, -0.7} : Features{5, 2, 1};
    }
    return policy;
}

void trainAim(Policy& policy, const Rules& rules, int games, Random& random, std::ostream& log) {
    AimTrainer trainer(policy, rules);
    runBatches(
        games, batchSize, log, [&] { return trainer.playGame(random); },
        [&](int batch) {
            // The first batch only teaches the credit what to expect.
            trainer.step(
                batch == 1 ? 0 : std::lerp(firstStep, lastStep, 1.0 * batch * batchSize / games));
        });
}

} // namespace quadrille::train
