#include "app/train/naval/batches.h"
#include "app/train/naval/training.h"
#include "core/naval/random_fleet.h"

#include <cmath>
#include <map>
#include <numeric>

namespace quadrille::train {
namespace {

using namespace naval;

constexpr int batchSize = 2500;
/// The score that a cell gets for each shot that it saves. More would explore too little.
constexpr float scorePerShot = 60;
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
    void discount(const Traits& weights, double factor) {
        for (std::size_t i = 0; i < traitCount; ++i)
            addTo(gains, products[i], -factor * weights[i]);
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
        std::vector<Decision> decisions;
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
            const Answer answer = answerTo(target, fleet, chart);
            decisions.push_back({targets.situation, direction, &outlooks_[stageOf(evidence)],
                                 odds.byCell[target], answer.kind != Answer::Kind::Miss});
            chart.record({target, answer});
        }
        credit(decisions);
        return static_cast<int>(decisions.size());
    }

    // The natural gradient: move the scores towards the shots that each trait was seen to save. A
    // rare situation learns mostly from a step that it shares with the others of its phase.
    void step(double share) {
        for (std::size_t first = 0; first < situationCount; first += situationsPerPhase) {
            Regression phase;
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                Regression& own = regressions_.at(situation);
                own.discount(doctrine_.aim.at(situation), 1 / scorePerShot);
                addTo(phase.gains, own.gains);
                for (std::size_t i = 0; i < traitCount; ++i)
                    addTo(phase.products[i], own.products[i]);
            }
            const Traits shared = phase.solve(300);
            for (std::size_t situation = first; situation < first + situationsPerPhase;
                 ++situation) {
                Regression own = std::exchange(regressions_.at(situation), {});
                own.discount(shared, 1);
                addTo(doctrine_.aim.at(situation), shared, share * scorePerShot);
                addTo(doctrine_.aim.at(situation), own.solve(1000), share * scorePerShot);
            }
        }
    }

private:
    using Stage = std::tuple<ByLength<int>, std::size_t, long>;

    /// The shots that games took from one stage on.
    struct Outlook {
        Average always;
        Average afterMiss;
        Average afterHit;
    };

    struct Decision {
        std::size_t situation;
        Traits direction;
        Outlook* outlook;
        double hitChance;
        bool hit;
    };

    /// Positions that should take about as long to finish.
    static Stage stageOf(const Evidence& evidence) {
        double berths = 0;
        for (const auto& ofOneLength : evidence.unhit)
            berths += static_cast<double>(ofOneLength.size());
        return {evidence.afloat, std::min<std::size_t>(evidence.hits.size(), 4),
                std::lround(1.5 * std::sqrt(berths))};
    }

    // A choice is judged by all the shots after it, since a good pattern pays only at the end. The
    // luck of those later shots is taken out, which leaves the mean as it is and removes much of
    // the noise.
    void credit(const std::vector<Decision>& decisions) {
        std::vector<double> shotsLeft(decisions.size());
        double fair = 0;
        for (std::size_t i = decisions.size(); i-- > 0;) {
            const auto& [situation, direction, outlook, hitChance, hit] = decisions[i];
            shotsLeft[i] = ++fair;
            if (outlook->afterHit.count < 5 || outlook->afterMiss.count < 5)
                continue;
            regressions_.at(situation).add(direction, outlook->always.value - fair);
            fair +=
                ((hit ? 1 : 0) - hitChance) * (outlook->afterMiss.value - outlook->afterHit.value);
        }
        for (std::size_t i = 0; i < decisions.size(); ++i) {
            Outlook& outlook = *decisions[i].outlook;
            outlook.always.add(shotsLeft[i]);
            (decisions[i].hit ? outlook.afterHit : outlook.afterMiss).add(shotsLeft[i]);
        }
    }

    Doctrine& doctrine_;
    Berths berths_;
    BerthWeights weights_;
    std::map<Stage, Outlook> outlooks_;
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
        [&](int batch) { trainer.step(1.0 / (batch + 10)); });
}

} // namespace quadrille::train
