#include "core/naval/odds/odds.h"

#include "core/naval/odds/crowding.h"
#include "core/naval/odds/layout_walk.h"

#include <cmath>

namespace quadrille::naval {
namespace {

/// No fewer than there are.
double layoutBound(const Evidence& evidence) {
    double wounded = 1;
    for (const auto& placements : evidence.overHit)
        wounded = std::max(wounded, static_cast<double>(placements.size()));
    double layouts = 1;
    for (int length = 1; length <= longestShip; ++length)
        layouts *= std::pow(static_cast<double>(evidence.unhit[length].size()) + wounded,
                            evidence.afloat[length]);
    return layouts;
}

Odds blankOdds(const Evidence& evidence, Odds::Method method) {
    return {method, std::vector<double>(evidence.placements.all().size()),
            Grid<double>(evidence.placements.rules().sea)};
}

void normalise(Odds& odds, double total) {
    for (double& ships : odds.byPlacement)
        ships /= total;
}

void sumByCell(const Evidence& evidence, Odds& odds) {
    for (int index = 0; index < std::ssize(odds.byPlacement); ++index) {
        const Ship& ship = evidence.placements[index].ship;
        for (int i = 0; i < ship.length && odds.byPlacement[index] > 0; ++i)
            odds.byCell[ship.at(i)] =
                std::min(1.0, odds.byCell[ship.at(i)] + odds.byPlacement[index]);
    }
}

/// Nothing if `run` fails or finds no layout.
template <class Run>
std::optional<Odds> tally(const Evidence& evidence, Odds::Method method, Run run) {
    Odds odds = blankOdds(evidence, method);
    double squares = 0;
    LayoutWalk walk(
        evidence, LayoutWalk::Extent::WholeFleet,
        [&](std::span<const int> placements, const ByLength<int>& /*left*/, double weight) {
            odds.layouts += weight;
            squares += weight * weight;
            for (const int placement : placements)
                odds.byPlacement[placement] += weight;
        });
    if (!run(walk) || !std::isnormal(odds.layouts))
        return std::nullopt;
    odds.effectiveSamples = odds.layouts * odds.layouts / squares;
    normalise(odds, odds.layouts);
    sumByCell(evidence, odds);
    return odds;
}

std::optional<Odds> exactOdds(const Evidence& evidence, std::int64_t maxSteps) {
    // Ships exclude each other, so far fewer steps are often needed than the bound says.
    if (layoutBound(evidence) > 4.0 * static_cast<double>(maxSteps))
        return std::nullopt;
    return tally(evidence, Odds::Method::Exact,
                 [&](LayoutWalk& walk) { return walk.visitAll(maxSteps); });
}

/// Goes through every way to explain the hits, weighing each by the room that it leaves the other
/// ships. Gives how many ships of each length are then expected to be unhit.
std::optional<ByLength<double>> explainHits(const Evidence& evidence, const Crowding& crowding,
                                            Odds& odds) {
    ByLength<double> unhit{};
    double total = 0;
    std::optional<double> firstLogWeight;
    LayoutWalk walk(evidence, LayoutWalk::Extent::WoundedShips,
                    [&](std::span<const int> placements, const ByLength<int>& left, double weight) {
                        const double logWeight = crowding.logWeightOf(left);
                        firstLogWeight = firstLogWeight.value_or(logWeight);
                        weight *= std::exp(logWeight - *firstLogWeight);
                        for (const int placement : placements) {
                            const ByLength<float> room = crowding.roomFor(placement);
                            for (int length = 1; length <= longestShip; ++length)
                                for (int ship = 0; ship < left[length]; ++ship)
                                    weight *= room[length];
                        }
                        total += weight;
                        for (const int placement : placements)
                            odds.byPlacement[placement] += weight;
                        for (int length = 1; length <= longestShip; ++length)
                            unhit[length] += weight * left[length];
                    });
    if (!walk.visitAll(20'000) || !std::isnormal(total))
        return std::nullopt;
    normalise(odds, total);
    for (double& ships : unhit)
        ships /= total;
    return unhit;
}

/// For a chart strewn with hits: each is shared among the placements over it, as if it were the
/// only one.
ByLength<double> shareHits(const Evidence& evidence, Odds& odds) {
    std::ranges::fill(odds.byPlacement, 0);
    for (const std::vector<int>& placements : evidence.overHit)
        for (const int placement : placements)
            odds.byPlacement[placement] += 1.0 / static_cast<double>(placements.size());
    ByLength<double> unhit{};
    std::ranges::transform(evidence.afloat, unhit.begin(), [](int ships) { return ships / 2.0; });
    return unhit;
}

Odds estimatedOdds(const Evidence& evidence) {
    Crowding crowding(evidence);
    Odds odds = blankOdds(evidence, Odds::Method::Estimated);
    const auto explained = explainHits(evidence, crowding, odds);
    crowding.spread(explained ? *explained : shareHits(evidence, odds), odds.byPlacement);
    sumByCell(evidence, odds);
    return odds;
}

/// Two and a half standard errors, and more for a small sample, whose uneven weights stray further.
double samplingMargin(double chance, double samples) {
    return 2.5 * std::sqrt(chance * (1 - chance) / samples) + 12 / samples;
}

/// The cells that lie under every way to explain one of the hits.
CellSet forcedCells(const Evidence& evidence) {
    CellSet forced;
    for (const std::vector<int>& placements : evidence.overHit) {
        CellSet shared = placements.empty() ? CellSet() : ~CellSet();
        for (const int placement : placements)
            shared &= evidence.placements[placement].cellSet;
        forced |= shared;
    }
    return forced;
}

} // namespace

Odds shipOdds(const Evidence& evidence, int samples, Random& random, const std::stop_token& stop) {
    if (auto exact = exactOdds(evidence, 2'000'000))
        return *exact;
    auto sampled = tally(evidence, Odds::Method::Sampled, [&](LayoutWalk& walk) {
        for (int sample = 0; sample < samples && !stop.stop_requested(); ++sample)
            walk.visitOne(random);
        return true;
    });
    if (!sampled)
        return estimatedOdds(evidence);
    sampled->layouts /= samples;
    return *sampled;
}

Odds quickShipOdds(const Evidence& evidence) {
    auto exact = exactOdds(evidence, 300);
    return exact ? std::move(*exact) : estimatedOdds(evidence);
}

Odds displayedShipOdds(const Evidence& evidence, int samples, const std::stop_token& stop) {
    constexpr double highestUnproved = 0.99;
    Random random(1);
    Odds found = shipOdds(evidence, samples, random, stop);
    if (found.method == Odds::Method::Exact)
        return found;
    const bool isSampled = found.method == Odds::Method::Sampled;
    const CellSet forced = forcedCells(evidence);
    Odds odds = isSampled ? estimatedOdds(evidence) : found;
    for (const Cell cell : odds.byCell.size().cells()) {
        double& chance = odds.byCell[cell];
        if (isSampled) {
            const double sampled = found.byCell[cell];
            const double mean = (chance + sampled) / 2;
            const double margin = samplingMargin(mean, found.effectiveSamples);
            chance = std::clamp(chance, sampled - margin, sampled + margin);
        }
        chance = forced[evidence.placements.numberOf(cell)] ? 1 : std::min(chance, highestUnproved);
    }
    return odds;
}

} // namespace quadrille::naval
