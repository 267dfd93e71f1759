#include "core/naval/admiral/admiral.h"

#include "core/naval/notation.h"

namespace quadrille::naval {
namespace {

/// Many first shots are almost equally good, and each leads to another pattern. So it is free with
/// those, which keeps its fire from being foreseen, and then nearly always takes the best cell.
double sharpnessOn(const Chart& chart) {
    return chart.shotCount() < 2 ? 0.4 : 4;
}

} // namespace

void Admiral::prepare(const Rules& rules, const Observations& observations) {
    if (!berths_ || berths_->rules() != rules) {
        habits_.reset();
        berths_ = std::make_shared<Berths>(rules);
    }
    if (habits_ && observations == observations_)
        return;
    observations_ = observations;
    std::vector<Fleet> fleets;
    if (observations)
        for (const std::string& observation : *observations)
            if (auto fleet = parseObservation(rules.sea, observation))
                fleets.push_back(std::move(*fleet));
    habits_ = std::make_shared<Habits>(*berths_, fleets);
}

Move Admiral::operator()(const View& view, const MoveRequest& request) {
    const Doctrine& doctrine = doctrine_ ? *doctrine_ : Doctrine::standard();
    Random random(request.seed);
    if (view.fleet.empty())
        return hideFleet(view.rules, doctrine.tastesFor(view.rules), random);

    prepare(view.rules, request.observations);
    const BerthWeights weights = habits_->weightsOn(view.enemy);
    const Targets targets =
        listTargets(*berths_, view.enemy, quickShipOdds(Evidence(*berths_, view.enemy, weights)));
    return targets.cells[drawFrom(doctrine.chancesOf(targets, sharpnessOn(view.enemy)), random)];
}

} // namespace quadrille::naval
