#include "app/train/naval/training.h"

#include "core/naval/admiral/admiral.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"

#include <cmath>
#include <map>
#include <ostream>
#include <utility>

namespace quadrille::train {
namespace {

using namespace naval;

constexpr int batchSize = 100;

/// Gathers a batch's gradient, and scales each weight's step by the size of its recent gradients.
template <std::size_t Length>
struct Climber {
    using Row = std::array<float, Length>;

    Row gradient{};
    Row square{};
    float warmth = 0;

    void add(const Row& direction, double gain) {
        for (std::size_t i = 0; i < Length; ++i)
            gradient[i] += static_cast<float>(gain) * direction[i];
    }

    Row step(double rate) {
        warmth += 0.02F * (1 - warmth);
        Row change{};
        for (std::size_t i = 0; i < Length; ++i) {
            square[i] += 0.02F * (gradient[i] * gradient[i] - square[i]);
            change[i] =
                static_cast<float>(rate) * gradient[i] / (std::sqrt(square[i] / warmth) + 1);
        }
        gradient = {};
        return change;
    }
};

template <std::size_t Length>
void addTo(std::array<float, Length>& sum, const std::array<float, Length>& row,
           double factor = 1) {
    for (std::size_t i = 0; i < Length; ++i)
        sum[i] += static_cast<float>(factor) * row[i];
}

struct Average {
    double value = 0;
    int count = 0;

    /// Follows the last few hundred values.
    void add(double next) { value += (next - value) / std::min(++count, 300); }
};

/// `play` gives a game's shots, and `step` takes a rate that falls from 1 to 0.
template <class Play, class Step>
void runBatches(int games, std::ostream& log, Play play, Step step) {
    const int reportEvery = std::max(1, games / 10);
    double shots = 0;
    for (int game = 1; game <= games; ++game) {
        shots += play();
        if (game % batchSize == 0)
            step(1 - 1.0 * game / games);
        if (game % reportEvery == 0)
            log << game << " of " << games << " games: " << std::exchange(shots, 0) / reportEvery
                << " shots\n"
                << std::flush;
    }
}

class AimTrainer {
public:
    AimTrainer(Doctrine& doctrine, const Rules& rules)
        : doctrine_(doctrine), berths_(rules), weights_(berths_.all().size(), 1) {}

    int playGame(Random& random) {
        const Fleet fleet = *randomFleet(berths_.rules(), random);
        std::vector<Decision> decisions;
        for (Chart chart(berths_.rules()); !chart.afloat().empty();) {
            const Evidence evidence(berths_, chart, weights_);
            const Targets targets = listTargets(berths_, chart, quickShipOdds(evidence));
            const std::vector<double> chances = doctrine_.chancesOf(targets, 1);
            const std::size_t chosen = drawFrom(chances, random);
            Traits direction = targets.traits[chosen];
            for (std::size_t i = 0; i < chances.size(); ++i)
                addTo(direction, targets.traits[i], -chances[i]);
            decisions.push_back({targets.situation, direction, &shotsLeft_[stageOf(evidence)]});
            chart.record({targets.cells[chosen], answerTo(targets.cells[chosen], fleet, chart)});
        }
        credit(decisions);
        return static_cast<int>(decisions.size());
    }

    // A rare situation learns mostly from a step that it shares with the others of its phase.
    void step(double rate) {
        std::array<Traits, situationCount / situationsPerPhase> shared{};
        for (std::size_t phase = 0; phase < shared.size(); ++phase)
            shared.at(phase) = byPhase_.at(phase).step(0.04 * rate);
        for (std::size_t situation = 0; situation < situationCount; ++situation) {
            addTo(doctrine_.aim.at(situation), bySituation_.at(situation).step(0.04 * rate));
            addTo(doctrine_.aim.at(situation), shared.at(situation / situationsPerPhase));
        }
    }

private:
    static constexpr std::size_t situationsPerPhase = 12;
    using Stage = std::tuple<ByLength<int>, std::size_t, long>;

    struct Decision {
        std::size_t situation;
        Traits direction;
        Average* shotsLeft;
    };

    /// Positions that should take about as long to finish.
    static Stage stageOf(const Evidence& evidence) {
        double berths = 0;
        for (const auto& ofOneLength : evidence.unhit)
            berths += static_cast<double>(ofOneLength.size());
        return {evidence.afloat, std::min<std::size_t>(evidence.hits.size(), 4),
                std::lround(1.5 * std::sqrt(berths))};
    }

    // The shots left are partly taken from the averages, which spares a choice the blame for luck
    // long after it.
    void credit(const std::vector<Decision>& decisions) {
        constexpr double trust = 0.96;
        double blended = 0;
        double actual = 0;
        for (const auto& [situation, direction, shotsLeft] :
             std::vector(decisions.rbegin(), decisions.rend())) {
            ++blended;
            if (shotsLeft->count > 5) {
                bySituation_.at(situation).add(direction, shotsLeft->value - blended);
                byPhase_.at(situation / situationsPerPhase)
                    .add(direction, shotsLeft->value - blended);
                blended = std::lerp(shotsLeft->value, blended, trust);
            }
            shotsLeft->add(++actual);
        }
    }

    Doctrine& doctrine_;
    Berths berths_;
    BerthWeights weights_;
    std::map<Stage, Average> shotsLeft_;
    std::array<Climber<traitCount>, situationCount> bySituation_{};
    std::array<Climber<traitCount>, situationCount / situationsPerPhase> byPhase_{};
};

} // namespace

Doctrine untrainedDoctrine() {
    Doctrine doctrine;
    for (Traits& weights : doctrine.aim)
        weights.front() = 3;
    return doctrine;
}

void trainAim(Doctrine& doctrine, const Rules& rules, int games, Random& random,
              std::ostream& log) {
    AimTrainer trainer(doctrine, rules);
    runBatches(
        games, log, [&] { return trainer.playGame(random); },
        [&](double rate) { trainer.step(rate); });
}

void trainHiding(Doctrine& doctrine, const Rules& rules, int games, Random& random,
                 std::ostream& log) {
    Tastes& tastes = doctrine.tastes.at(rules.shipsMayTouch ? 1 : 0);
    Admiral hunter(&doctrine);
    Lessons lessons;
    Climber<tasteCount> climber;
    Average shots;
    Tastes usual{};
    const auto playGame = [&] {
        View view{rules, hideFleet(rules, tastes, random)};
        while (!view.enemy.afloat().empty()) {
            const Cell target =
                std::get<Cell>(hunter(view, {.seed = random.next(), .lessons = lessons}));
            view.enemy.record({target, answerTo(target, view.fleet, view.enemy)});
        }
        lessons = withLesson(lessons, formatLesson(rules.sea, view.fleet));
        shots.add(view.enemy.shotCount());
        Tastes unusual = tastesIn(rules, view.fleet);
        addTo(unusual, usual, -1);
        addTo(usual, unusual, 1.0 / std::min(shots.count, 300));
        climber.add(unusual, view.enemy.shotCount() - shots.value);
        return view.enemy.shotCount();
    };
    runBatches(games, log, playGame,
               [&](double rate) { addTo(tastes, climber.step(0.05 * rate)); });
}

} // namespace quadrille::train
