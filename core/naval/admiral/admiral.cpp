#include "core/naval/admiral/admiral.h"

#include "core/naval/admiral/salvo.h"
#include "core/naval/notation.h"

namespace quadrille::naval {
namespace {

/// Many first shots are almost equally good, and each leads to another pattern. So it is free with
/// those, which keeps its fire from being foreseen, and then nearly always takes the best cell.
double inverseTemperatureOn(const Chart& chart) {
    return chart.shotCount() < 2 ? 0.4 : 4;
}

} // namespace

void Admiral::prepare(const Rules& rules, const Observations& observations) {
    if (!placements_ || placements_->rules() != rules) {
        habits_.reset();
        placements_ = std::make_shared<Placements>(rules);
    }
    if (habits_ && observations == observations_)
        return;
    observations_ = observations;
    std::vector<Fleet> fleets;
    if (observations)
        for (const std::string& observation : *observations)
            if (auto fleet = parseObservation(rules.sea, observation))
                fleets.push_back(std::move(*fleet));
    habits_ = std::make_shared<Habits>(*placements_, fleets);
}

Move Admiral::operator()(const View& view, const MoveRequest& request) {
    const Policy& policy = policy_ ? *policy_ : Policy::standard();
    Random random(request.seed);
    if (view.mustPlace())
        return hideFleet(view.rules, policy.preferencesFor(view.rules), random, request.stop);

    prepare(view.rules, request.observations);
    const PlacementWeights weights = habits_->weightsOn(view.enemy);
    const Odds odds = quickShipOdds(Evidence(*placements_, view.enemy, weights));
    if (view.salvoSize > 1)
        return chooseSalvo(*placements_, view.enemy, odds, view.salvoSize, random);
    const Targets targets = listTargets(*placements_, view.enemy, odds);
    return Salvo{targets.cells[drawFrom(policy.chancesOf(targets, inverseTemperatureOn(view.enemy)),
                                        random)]};
}

} // namespace quadrille::naval
