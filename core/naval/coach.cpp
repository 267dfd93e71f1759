#include "core/naval/admiral/doctrine.h"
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

class Navigator {
public:
    explicit Navigator(const Rules& rules) : berths_(rules), weights_(berths_.all().size(), 1) {}

    /// The chance that a shot at each cell makes a new hit.
    Grid<double> chancesOn(const Chart& chart, int effort, const std::stop_token& stop) const {
        const auto work = static_cast<int>(berths_.all().size() * chart.afloat().size());
        const Odds odds = steadyShipOdds(Evidence(berths_, chart, weights_), effort / work, stop);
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
            listTargets(berths_, chart, quickShipOdds(Evidence(berths_, chart, weights_)));
        const auto found = std::ranges::find(targets.cells, target);
        return found != targets.cells.end() &&
               Doctrine::standard().chancesOf(targets, 0.15).at(found - targets.cells.begin()) >
                   0.01;
    }

private:
    Berths berths_;
    BerthWeights weights_;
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

Hint hint(const std::any& anyView, const std::stop_token& stop) {
    const auto& view = std::any_cast<const View&>(anyView);
    const Grid<double> chances = Navigator(view.rules).chancesOn(view.enemy, effortOfAHint, stop);
    const Cell cell = likeliest(view.enemy, chances);
    const int percent = percentOf(chances[cell]);
    return {formatCell(cell),
            percent == 100 ? phrase("NavalCoach", "A ship is certainly here.")
                           : phrase("NavalCoach", "A ship is here %1% of the time.").with(percent),
            adviceOn(cell)};
}

BoardMarks overlay(const std::any& anyView, const std::stop_token& stop) {
    const auto& view = std::any_cast<const View&>(anyView);
    const Grid<double> chances = Navigator(view.rules).chancesOn(view.enemy, effortOfAHint, stop);
    BoardMarks marks;
    for (const Cell cell : view.enemy.marks().cellsHolding(Mark::Unknown))
        if (!view.enemy.isRuledOut(cell))
            marks.push_back({.kind = BoardMark::Kind::Chance,
                             .cell = cell,
                             .number = percentOf(chances[cell])});
    return marks;
}

/// The chances that one side took, the best that it had, and the hits that it got.
struct Ledger {
    double taken = 0;
    double offered = 0;
    int hits = 0;

    Text summary() const {
        const long tenths = std::lround(10 * (hits - taken));
        return phrase("NavalCoach", "Aim %1% · luck %2%3.%4 hits")
            .with(percentOf(taken / offered))
            .with(tenths < 0 ? "−" : "+")
            .with(std::abs(tenths) / 10)
            .with(std::abs(tenths) % 10);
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

Judgement judgeShot(const Navigator& navigator, const Chart& chart, const Shot& shot,
                    Ledger& ledger, const std::stop_token& stop) {
    const Grid<double> chances = navigator.chancesOn(chart, effortOfAVerdict, stop);
    const Cell best = likeliest(chart, chances);
    const double chance = chances[shot.target];
    const bool hit = chance > 0 && shot.answer.kind != Answer::Kind::Miss;
    ledger = {ledger.taken + chance, ledger.offered + chances[best], ledger.hits + (hit ? 1 : 0)};

    Judgement judgement{.verdict = verdictOn(chance, chances[best]),
                        .comment = chance > 0
                                       ? luckOf(chance, hit).with(percentOf(chance))
                                       : phrase("NavalCoach", "Nothing new could be hit there."),
                        .cost = std::max(0.0, chances[best] - chance)};
    if (judgement.verdict == Verdict::Inaccuracy &&
        navigator.admiralMightFireAt(chart, shot.target))
        judgement.verdict = Verdict::Good;
    judgement.best = formatCell(judgement.verdict == Verdict::Best ? shot.target : best);
    if (judgement.verdict >= Verdict::Inaccuracy) {
        judgement.comment = phrase("NavalCoach", "%1 %2 offered %3%.")
                                .with(judgement.comment)
                                .with(judgement.best)
                                .with(percentOf(chances[best]));
        judgement.betterLine = {{BoardMark::Kind::Advice, best},
                                {BoardMark::Kind::Error, shot.target}};
    }
    return judgement;
}

Review review(std::span<const Turn> turns, const ReviewRequest& request) {
    Review found{phrase("NavalCoach", "Lead in hits")};
    if (turns.empty())
        return found;
    const Rules& rules = std::any_cast<const View&>(turns.front().before).rules;
    const double shipCells = std::accumulate(rules.fleet.begin(), rules.fleet.end(), 0);
    const Navigator navigator(rules);
    PerSide<Ledger> ledgers;
    for (const Turn& turn : turns) {
        if (request.stop.stop_requested())
            break;
        request.report(static_cast<double>(found.moves.size()) / static_cast<double>(turns.size()));
        const auto& shot = std::any_cast<const View&>(turn.after).enemy.lastShot();
        if (!shot) {
            found.moves.push_back(
                {.best = turn.move, .comment = phrase("NavalCoach", "A fleet is not judged.")});
            continue;
        }
        found.moves.push_back(judgeShot(navigator, std::any_cast<const View&>(turn.before).enemy,
                                        *shot, ledgers[turn.side], request.stop));
        const int lead = ledgers.first.hits - ledgers.second.hits;
        found.moves.back().standing = std::clamp(0.5 + 1.2 * lead / shipCells, 0.0, 1.0);
        found.summaries[turn.side] = ledgers[turn.side].summary();
    }
    return found;
}

} // namespace

Coach NavalBattle::coach() {
    return {hint, overlay, review};
}

} // namespace quadrille::naval
