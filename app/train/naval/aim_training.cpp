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

/// A least-squares fit of the shots that choices saved to how their traits differed from the usual.
struct Regression {
    std::array<Traits, traitCount> products{};
    Traits gains{};

    void add(const Traits& direction, double gain) {
        for (std::size_t i = 0; i < traitCount; ++i)
            addTo(products[i], direction, direction[i]);
        addTo(gains, direction, gain);
    }

    /// Leaves only the gains that these weights do not explain.
    void discount(const Traits& weights) {
        for (std::size_t i = 0; i < traitCount; ++i)
            addTo(gains, products[i], -weights[i]);
    }

    /// By Gauss-Seidel. `doubt` holds back the weights on which there is little evidence.
    Traits solve(float doubt) const {
        Traits weights{};
        for (int sweep = 0; sweep < 200; ++sweep)
            for (std::size_t i = 0; i < traitCount; ++i)
                weights[i] += (gains[i] - doubt * weights[i] -
                               std::inner_product(weights.begin(), weights.end(),
                                                  products[i].begin(), 0.0F)) /
                              (products[i][i] + doubt);
        return weights;
    }
};

class AimTrainer {
public:
    AimTrainer(Doctrine& doctrine, const Rules& rules)
        : doctrine_(doctrine), berths_(rules), weights_(berths_.all().size(), 1) {}

    int playGame(Random& random) {
        const Fleet fleet = *randomFleet(berths_.rules(), random);
        std::vector<std::pair<std::size_t, Traits>> choices;
        for (Chart chart(berths_.rules()); !chart.afloat().empty();) {
            const Evidence evidence(berths_, chart, weights_);
            const Odds odds = quickShipOdds(evidence);
            const Targets targets = listTargets(berths_, chart, odds);
            const std::vector<double> chances = doctrine_.chancesOf(targets, 1);
            const std::size_t chosen = drawFrom(chances, random);
            Traits direction = targets.traits[chosen];
            for (std::size_t i = 0; i < chances.size(); ++i)
                addTo(direction, targets.traits[i], -chances[i]);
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

    // The natural gradient: move the scores towards the shots that each trait was seen to save. A
    // rare situation learns mostly from a step that it shares with the others of its phase.
    void step(double size) {
        for (std::size_t first = 0; first < situationCount; first += situationsPerPhase) {
            Regression phase;
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                const Regression& own = regressions_.at(situation);
                addTo(phase.gains, own.gains);
                for (std::size_t i = 0; i < traitCount; ++i)
                    addTo(phase.products[i], own.products[i]);
            }
            const Traits shared = phase.solve(300);
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                Regression own = std::exchange(regressions_.at(situation), {});
                own.discount(shared);
                addTo(doctrine_.aim.at(situation), shared, size);
                addTo(doctrine_.aim.at(situation), own.solve(1500), size);
            }
        }
    }

private:
    Doctrine& doctrine_;
    Berths berths_;
    BerthWeights weights_;
    ShotCredit credit_;
    std::vector<Regression> regressions_{situationCount};
};

} // namespace

Doctrine untrainedDoctrine() {
    Doctrine doctrine;
    for (std::size_t situation = 0; situation < situationCount; ++situation) {
        const bool isHunting = situation / situationsPerPhase % 2 == 0;
        doctrine.aim.at(situation) =
            isHunting ? Traits{3, 0, 0.5, 0, 2, 0.5, -1, -0.5, 0.7, 0, -0.7} : Traits{5, 2, 1};
    }
    return doctrine;
}

void trainAim(Doctrine& doctrine, const Rules& rules, int games, Random& random,
              std::ostream& log) {
    AimTrainer trainer(doctrine, rules);
    runBatches(
        games, batchSize, log, [&] { return trainer.playGame(random); },
        [&](int batch) {
            // The first batch only teaches the credit what to expect.
            trainer.step(
                batch == 1 ? 0 : std::lerp(firstStep, lastStep, 1.0 * batch * batchSize / games));
        });
}

} // namespace quadrille::train
