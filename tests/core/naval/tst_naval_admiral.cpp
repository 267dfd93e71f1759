#include "core/naval/admiral/habits.h"
#include "core/naval/admiral/hiding.h"
#include "core/naval/notation.h"
#include "core/naval/random_fleet.h"
#include "tests/support/games.h"
#include "tests/support/naval.h"

#include <QTest>

#include <set>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

Q_DECLARE_METATYPE(LogWeight)

class NavalAdmiralTest : public QObject {
    Q_OBJECT

    /// The mean shots in games 11 to 50 of a series.
    static double meanShots(const std::function<Fleet(Random&)>& hide, bool learns) {
        const Rules rules = navalRules("french");
        const Shooter admiral = shooterNamed("admiral");
        Random random(1);
        Observations observations;
        double shots = 0;
        for (int game = 1; game <= 50; ++game) {
            const Fleet fleet = hide(random);
            shots +=
                game > 10 ? shootAt(fleet, rules, admiral, random, observations).shotCount() : 0;
            if (learns)
                observations = withObservation(observations, formatObservation(rules.sea, fleet));
        }
        return shots / 40;
    }

private slots:
    void itLearnsAHabit_data() {
        QTest::addColumn<LogWeight>("logWeight");
        const auto habit = [](const char* name, bool (*likes)(const Ship&)) {
            QTest::newRow(name) << LogWeight(
                [likes](const Ship& ship, const Fleet&) { return likes(ship) ? 9.0 : 0.0; });
        };
        habit("on the rim", [](const Ship& ship) { return edgeClassOf({10, 10}, ship) <= 1; });
        habit("off the edge", [](const Ship& ship) { return edgeClassOf({10, 10}, ship) >= 3; });
        habit("across", [](const Ship& ship) { return ship.heading == across; });
        habit("in the south", [](const Ship& ship) { return ship.first.row >= 4; });
        habit("submarines in corners", [](const Ship& ship) {
            return ship.length == 2 && edgeClassOf({10, 10}, ship) == 0;
        });
    }
    void itLearnsAHabit() {
        QFETCH(LogWeight, logWeight);
        const Rules rules = navalRules("french");
        const auto hide = [&](Random& random) {
            Fleet fleet = *randomFleet(rules, random);
            for (int again = 0; again < 4; ++again)
                resample(rules, fleet, random, logWeight);
            return fleet;
        };
        const double learning = meanShots(hide, true);
        const double naive = meanShots(hide, false);
        qInfo("%.1f shots instead of %.1f", learning, naive);
        QVERIFY(learning < naive - 1.5);
    }

    void itLearnsARepeatedFleet() {
        QVERIFY(meanShots([](Random&) { return *parseFleet({10, 10}, topFleet); }, true) < 21);
    }

    void itLearnsThatShipsKeepCompany() {
        const Rules rules = navalRules("international");
        Random random(2);
        std::vector<Fleet> fleets;
        while (fleets.size() < 15) {
            Preferences huddled{};
            huddled.back() = 2.5;
            fleets.push_back(hideFleet(rules, huddled, random));
        }
        const Placements placements(rules);
        Chart chart(rules);
        chart.record({{4, 2}, {Answer::Kind::Hit}});
        chart.record({{4, 3}, {Answer::Kind::Sunk, {{4, 2}, across, 2}}});
        const Habits habits(placements, fleets);
        const auto gain = [&](const Ship& ship) {
            const int placement = *placements.indexOf(ship);
            return habits.weightsOn(chart)[placement] / habits.weightsOn(Chart(rules))[placement];
        };
        QVERIFY(gain({{5, 2}, across, 3}) > 3 * gain({{1, 9}, down, 3}));
    }

    void itSeesNoHabitInChance() {
        const Placements placements(navalRules("french"));
        Random random(3);
        int superstitions = 0;
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Fleet> fleets(1 + trial);
            std::ranges::generate(fleets, [&] { return *randomFleet(placements.rules(), random); });
            const PlacementWeights weights =
                Habits(placements, fleets).weightsOn(Chart(placements.rules()));
            superstitions += weights == PlacementWeights(weights.size(), 1) ? 0 : 1;
        }
        QVERIFY2(superstitions <= 2, QByteArray::number(superstitions));
    }

    void oddLessonsDoNoHarm() {
        Observations observations;
        for (const char* observation :
             {"", "10x10 ", "10x10 A1", "10x10 A1-A10,A1-A10", "20x20 T1-T5", "10x10 A1-E5"})
            observations = withObservation(observations, observation);
        Random random(4);
        const Fleet fleet = *parseFleet({10, 10}, topFleet);
        QVERIFY(shootAt(fleet, navalRules("french"), shooterNamed("admiral"), random, observations)
                    .afloat()
                    .empty());
    }

    void itsFireVariesEvenWithoutLearning() {
        const Shooter admiral = shooterNamed("admiral");
        Random random(5);
        const Fleet fleet = *parseFleet({10, 10}, topFleet);
        std::set<int> lengths;
        std::set<std::vector<Cell>> patterns;
        for (int game = 0; game < 30; ++game) {
            const Chart chart = shootAt(fleet, navalRules("french"), admiral, random);
            lengths.insert(chart.shotCount());
            patterns.insert(chart.marks().cellsHolding(Mark::Miss));
        }
        // Only its first two shots are chosen freely, so some games repeat. This seed gives 22.
        QVERIFY2(patterns.size() >= 20, QByteArray::number(patterns.size()));
        QVERIFY(lengths.size() >= 6);
    }

    void itTakesOverAChartStrewnWithHits() {
        const Rules rules{{20, 20}, std::vector(30, 5), true};
        Random random(6);
        View view{rules, *randomFleet(rules, random)};
        for (const Cell cell :
             rules.sea.cellsWhere([](Cell c) { return (c.row + c.column) % 3 == 0; }))
            view.enemy.record({cell, answerTo(cell, view.fleet, view.enemy)});
        QCOMPARE(view.enemy.marks()[std::get<Salvo>(shooterNamed("admiral")(view, {})).front()],
                 Mark::Unknown);
    }
};

QTEST_GUILESS_MAIN(NavalAdmiralTest)
#include "tst_naval_admiral.moc"
