#include "core/naval/admiral/policy.h"
#include "core/naval/admiral/salvo.h"
#include "core/naval/game.h"
#include "core/naval/notation.h"

#include <cmath>
#include <numeric>

// It takes every legal fleet to be as likely as any other.

namespace quadrille::naval {
namespace {

/// Divided by the work of drawing one layout, this gives the number of samples.
constexpr int effortOfAHint = 60'000'000;
constexpr int effortOfAVerdict = 8'000'000;

bool couldHoldAShip(const Chart& chart, Cell cell) {
    return std::ranges::any_of(chart.afloat(),
                               [&](int length) { return chart.couldHoldOver(cell, length); });
}

class ShotAdvisor {
public:
    explicit ShotAdvisor(const Rules& rules)
        : placements_(rules), weights_(placements_.all().size(), 1) {}

    /// The chance that a shot at each cell makes a new hit.
    Grid<double> chancesOn(const Chart& chart, int effort, const std::stop_token& stop) const {
        const auto work = static_cast<int>(placements_.all().size() * chart.afloat().size());
        const Odds odds =
            displayedShipOdds(Evidence(placements_, chart, weights_), effort / work, stop);
        Grid<double> chances(chart.marks().size());
        for (const Cell cell : chart.marks().cellsHolding(Mark::Unknown)) {
            chances[cell] = odds.byCell[cell];
            // A sample can miss a rare layout, so it may call nothing impossible.
            if (odds.method != Odds::Method::Exact && couldHoldAShip(chart, cell))
                chances[cell] = std::max(chances[cell], 1e-4);
        }
        return chances;
    }

    /// The Admiral often passes over the likeliest cell, for the sake of the shots to come.
    bool admiralMightFireAt(const Chart& chart, Cell target) const {
        const Targets targets =
            listTargets(placements_, chart, quickShipOdds(Evidence(placements_, chart, weights_)));
        const auto found = std::ranges::find(targets.cells, target);
        return found != targets.cells.end() &&
               Policy::standard().chancesOf(targets, 0.15).at(found - targets.cells.begin()) > 0.01;
    }

    /// What the Admiral would fire, if it knew nothing of the opponent's habits.
    Salvo salvoOn(const Chart& chart, int shots) const {
        Random random(1);
        return chooseSalvo(placements_, chart,
                           quickShipOdds(Evidence(placements_, chart, weights_)), shots, random);
    }

private:
    Placements placements_;
    PlacementWeights weights_;
};

Cell likeliest(const Chart& chart, const Grid<double>& chances) {
    return std::ranges::max(chart.marks().cellsHolding(Mark::Unknown), {},
                            [&](Cell cell) { return chances[cell]; });
}

/// Rounding makes nothing sure or impossible that is not.
int percentOf(double chance) {
    if (chance <= 0 || chance > 1 - 1e-9)
        return chance <= 0 ? 0 : 100;
    return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

/// The chances that one side took, the best that it had, and the hits that it got.
struct ShotTotals {
    double taken = 0;
    double offered = 0;
    int hits = 0;

    int stars() const {
        const double share = taken / offered;
        return 1 + (share >= 0.65 ? 1 : 0) + (share >= 0.85 ? 1 : 0);
    }

    Text summary() const {
        const std::array byStars{phrase("NavalCoach", "You could aim better."),
                                 phrase("NavalCoach", "You aimed well."),
                                 phrase("NavalCoach", "You aimed very well.")};
        const Text& aim = byStars.at(stars() - 1);
        constexpr double notableLuck = 2;
        if (std::abs(hits - taken) < notableLuck)
            return aim;
        return (hits > taken ? phrase("NavalCoach", "%1 Luck was on your side.")
                             : phrase("NavalCoach", "%1 Luck was against you."))
            .with(aim);
    }
};

Verdict verdictOn(double chance, double best) {
    const double share = chance / best;
    if (share >= 0.7)
        return share >= 0.93 ? Verdict::Best : Verdict::Good;
    if (share >= 0.4)
        return Verdict::Inaccuracy;
    return chance > 0 ? Verdict::Mistake : Verdict::Blunder;
}

Text luckOf(double chance, bool hit) {
    if (hit)
        return chance < 1.0 / 3 ? phrase("NavalCoach", "A lucky hit: the chance was %1%.")
                                : phrase("NavalCoach", "A hit, on a chance of %1%.");
    return chance > 2.0 / 3 ? phrase("NavalCoach", "An unlucky miss: the chance was %1%.")
                            : phrase("NavalCoach", "A miss, on a chance of %1%.");
}

Judgement judgeShot(const ShotAdvisor& advisor, const Chart& chart, const Shot& shot,
                    ShotTotals& totals, const std::stop_token& stop) {
    const Grid<double> chances = advisor.chancesOn(chart, effortOfAVerdict, stop);
    const Cell best = likeliest(chart, chances);
    const double chance = chances[shot.target];
    const bool hit = chance > 0 && shot.answer.kind != Answer::Kind::Miss;
    totals = {totals.taken + chance, totals.offered + chances[best], totals.hits + (hit ? 1 : 0)};

    Judgement judgement{.verdict = verdictOn(chance, chances[best]),
                        .comment = chance > 0
                                       ? luckOf(chance, hit).with(percentOf(chance))
                                       : phrase("NavalCoach", "Nothing new could be hit there."),
                        .cost = std::max(0.0, chances[best] - chance)};
    if (judgement.verdict == Verdict::Inaccuracy && advisor.admiralMightFireAt(chart, shot.target))
        judgement.verdict = Verdict::Good;
    judgement.best = formatCell(judgement.verdict == Verdict::Best ? shot.target : best);
    if (judgement.verdict >= Verdict::Inaccuracy) {
        const int percent = percentOf(chances[best]);
        judgement.comment =
            (percent == 100 ? phrase("NavalCoach", "%1 %2 was a sure hit.")
                            : phrase("NavalCoach", "%1 %2 had a %3% chance of a hit."))
                .with(judgement.comment)
                .with(judgement.best)
                .with(percent);
        judgement.line = {adviceOn(best), errorOn(shot.target)};
    }
    return judgement;
}

BoardMarks adviceOnEach(const Salvo& salvo) {
    BoardMarks marks;
    for (const Cell cell : salvo)
        marks.push_back(adviceOn(cell));
    return marks;
}

/// A salvo is judged by the hits that it could expect, beside the Admiral's.
Judgement judgeSalvo(const ShotAdvisor& advisor, const Chart& chart, const Shots& shots,
                     ShotTotals& totals, const std::stop_token& stop) {
    const Grid<double> chances = advisor.chancesOn(chart, effortOfAVerdict, stop);
    const Salvo advised = advisor.salvoOn(chart, static_cast<int>(shots.size()));
    Salvo fired;
    ShotTotals own;
    for (const auto& [target, answer] : shots) {
        own.offered += chances[advised[fired.size()]];
        own.taken += chances[fired.emplace_back(target)];
        own.hits += chances[target] > 0 && answer.kind != Answer::Kind::Miss ? 1 : 0;
    }
    totals = {totals.taken + own.taken, totals.offered + own.offered, totals.hits + own.hits};

    Judgement judgement{
        .verdict = verdictOn(own.taken, own.offered),
        .comment =
            phrase("NavalCoach", "Hits: %1 out of %2.").with(own.hits).with(std::ssize(shots)),
        .cost = std::max(0.0, own.offered - own.taken) / static_cast<double>(shots.size())};
    judgement.best = formatSalvo(judgement.verdict == Verdict::Best ? fired : advised);
    if (judgement.verdict >= Verdict::Inaccuracy) {
        judgement.comment = phrase("NavalCoach", "%1 The odds were better on %2.")
                                .with(judgement.comment)
                                .with(formatSalvo(advised, ", "));
        judgement.line = adviceOnEach(advised);
    }
    return judgement;
}

} // namespace

Hint NavalBattle::hint(const View& view, const std::stop_token& stop) {
    if (view.salvoSize > 1) {
        const Salvo salvo = ShotAdvisor(view.rules).salvoOn(view.enemy, view.salvoSize);
        return {
            formatSalvo(salvo),
            view.enemy.marks().contains(Mark::Hit)
                ? phrase("NavalCoach", "These shots follow up your hits first, then search.")
                : phrase("NavalCoach", "Spread out, these shots are the likeliest to find ships."),
            adviceOnEach(salvo)};
    }

    const Grid<double> chances = ShotAdvisor(view.rules).chancesOn(view.enemy, effortOfAHint, stop);
    const Cell cell = likeliest(view.enemy, chances);
    const int percent = percentOf(chances[cell]);
    return {formatCell(view.rules, cell),
            percent == 100 ? phrase("NavalCoach", "A ship is certainly here.")
                           : phrase("NavalCoach", "A ship is here %1% of the time.").with(percent),
            {adviceOn(cell)}};
}

BoardMarks NavalBattle::overlay(const View& view, const std::stop_token& stop) {
    const Grid<double> chances = ShotAdvisor(view.rules).chancesOn(view.enemy, effortOfAHint, stop);
    BoardMarks marks;
    for (const Cell cell : view.enemy.marks().cellsHolding(Mark::Unknown))
        if (const int percent = percentOf(chances[cell]); !view.enemy.isRuledOut(cell))
            marks.push_back(
                {BoardMark::Shape::Heat, cell, phrase("NavalCoach", "%1%").with(percent), percent});
    return marks;
}

Review NavalBattle::review(std::span<const PlayedMove<View>> moves, const ReviewRequest& request) {
    Review found{phrase("NavalCoach", "Lead in hits")};
    if (moves.empty())
        return found;
    const Rules& rules = moves.front().before.rules;
    const double shipCells = std::accumulate(rules.fleet.begin(), rules.fleet.end(), 0);
    const ShotAdvisor advisor(rules);
    PerSeat<ShotTotals> totalsBySeat;
    for (const PlayedMove<View>& played : moves) {
        if (request.stop.stop_requested())
            break;
        request.report(static_cast<double>(found.moves.size()) / static_cast<double>(moves.size()));
        const Shots& shots = played.after.enemy.lastShots();
        if (shots.empty()) {
            found.moves.push_back(
                {.best = played.move, .comment = phrase("NavalCoach", "A fleet is not judged.")});
            continue;
        }
        ShotTotals& totals = totalsBySeat[played.seat];
        found.moves.push_back(
            shots.size() > 1
                ? judgeSalvo(advisor, played.before.enemy, shots, totals, request.stop)
                : judgeShot(advisor, played.before.enemy, shots.front(), totals, request.stop));
        const int lead = totalsBySeat.first.hits - totalsBySeat.second.hits;
        found.moves.back().standing = std::clamp(0.5 + 1.2 * lead / shipCells, 0.0, 1.0);
        found.summaries[played.seat] = totals.summary();
        found.stars[played.seat] = totals.stars();
    }
    return found;
}

} // namespace quadrille::naval
