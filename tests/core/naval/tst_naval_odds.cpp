#include "core/naval/odds/odds.h"
#include "core/naval/random_fleet.h"
#include "tests/support/naval.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;

class NavalOddsTest : public QObject {
    Q_OBJECT

    /// Tries every layout, and keeps those that would have given the same answers.
    struct BruteForce {
        const Rules& rules;
        const std::vector<Shot>& shots;
        double layouts = 0;
        Grid<double> afloat{rules.sea};
        Fleet fleet = {};

        void placeNext() {
            if (fleet.size() == rules.fleet.size()) {
                count();
                return;
            }
            for (const Ship& ship : placementsFor(rules, rules.fleet[fleet.size()])) {
                if (std::ranges::all_of(fleet, [&](const Ship& other) {
                        return areCompatible(rules, ship, other);
                    })) {
                    fleet.push_back(ship);
                    placeNext();
                    fleet.pop_back();
                }
            }
        }

        void count() {
            Chart chart(rules);
            for (const Shot& shot : shots) {
                if (answerTo(shot.target, fleet, chart) != shot.answer)
                    return;
                chart.record(shot);
            }
            ++layouts;
            for (const Ship& ship : fleet)
                for (const Cell cell : ship.cells())
                    afloat[cell] += chart.marks()[cell] == Mark::Wreck ? 0 : 1;
        }
    };

    static double worstGap(const Grid<double>& a, const Grid<double>& b, double scaleOfB = 1) {
        double worst = 0;
        for (const Cell cell : a.size().cells())
            worst = std::max(worst, std::abs(a[cell] - b[cell] * scaleOfB));
        return worst;
    }

private slots:
    void smallGridsAgreeWithBruteForce() {
        Random random(1);
        for (int trial = 0; trial < 24; ++trial) {
            const Rules rules{{4, 5},
                              trial % 3 == 0 ? std::vector{3, 2, 1} : std::vector{3, 2, 2},
                              trial % 2 == 0,
                              trial % 4 < 2};
            const Fleet fleet = *randomFleet(rules, random);
            Chart chart(rules);
            std::vector<Shot> shots;
            for (int shot = 0; shot < trial / 2 && chart.afloat().size() > 1; ++shot) {
                const Cell target = random.pick(chart.marks().cellsHolding(Mark::Unknown));
                chart.record(shots.emplace_back(Shot{target, answerTo(target, fleet, chart)}));
            }
            BruteForce truth{rules, shots};
            truth.placeNext();

            const Placements placements(rules);
            const PlacementWeights even(placements.all().size(), 1);
            const Odds odds = shipOdds(Evidence(placements, chart, even), 1, random);
            QCOMPARE(odds.method, Odds::Method::Exact);
            QVERIFY(worstGap(odds.byCell, truth.afloat, 1 / truth.layouts) < 1e-9);
            if (chart.wrecks().empty())
                QCOMPARE(odds.layouts, truth.layouts);
        }
    }

    void samplingFindsTheKnownValues_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<double>("layouts");
        QTest::addColumn<double>("corner");
        QTest::addColumn<Cell>("likeliest");
        QTest::addColumn<double>("greatest");
        QTest::newRow("french") << "french" << 196'572'534'112.0 << 0.152031 << Cell{0, 4}
                                << 0.235285;
        QTest::newRow("international")
            << "international" << 30'093'975'536.0 << 0.079999 << Cell{4, 4} << 0.213599;
    }
    void samplingFindsTheKnownValues() {
        QFETCH(QString, rules);
        QFETCH(double, layouts);
        QFETCH(double, corner);
        QFETCH(Cell, likeliest);
        QFETCH(double, greatest);
        const Placements placements(test::navalRules(rules.toStdString()));
        const PlacementWeights even(placements.all().size(), 1);
        const Evidence evidence(placements, Chart(placements.rules()), even);
        Random random(2);
        const Odds sampled = shipOdds(evidence, 30'000, random);
        QCOMPARE(sampled.method, Odds::Method::Sampled);
        QVERIFY(std::abs(sampled.layouts / layouts - 1) < 0.01);
        for (const auto& [odds, tolerance] :
             {std::pair{sampled, 0.008}, {quickShipOdds(evidence), 0.025}}) {
            QVERIFY2(std::abs(odds.byCell[{0, 0}] - corner) < tolerance,
                     QByteArray::number(odds.byCell[{0, 0}]));
            QVERIFY2(std::abs(odds.byCell[likeliest] - greatest) < tolerance,
                     QByteArray::number(odds.byCell[likeliest]));
        }
    }

    void otherShipsMakeWayForAWoundedOne() {
        const Placements placements(test::navalRules("french"));
        const PlacementWeights even(placements.all().size(), 1);
        Chart chart(placements.rules());
        chart.record({{4, 4}, {Answer::Kind::Hit}});
        const Evidence evidence(placements, chart, even);
        Random random(4);
        const Odds sampled = shipOdds(evidence, 10'000, random);
        for (const Cell cell : {Cell{4, 5}, Cell{4, 6}, Cell{5, 6}})
            QVERIFY(std::abs(quickShipOdds(evidence).byCell[cell] - sampled.byCell[cell]) < 0.03);
    }

    void theEstimateStaysCloseDuringAGame() {
        Random random(3);
        for (const char* id : {"french", "international"}) {
            const Placements placements(test::navalRules(id));
            const PlacementWeights even(placements.all().size(), 1);
            const Fleet fleet = *randomFleet(placements.rules(), random);
            View view{placements.rules(), fleet};
            const test::Shooter shooter = test::shooterNamed("captain");
            std::vector<double> gaps;
            while (view.enemy.afloat().size() > 1) {
                const Cell target = std::get<Salvo>(shooter(view, {random.next()})).front();
                view.enemy.record({target, answerTo(target, fleet, view.enemy)});
                const Evidence evidence(placements, view.enemy, even);
                if (view.enemy.shotCount() % 4 == 0)
                    gaps.push_back(worstGap(quickShipOdds(evidence).byCell,
                                            shipOdds(evidence, 3000, random).byCell));
            }
            std::ranges::sort(gaps);
            QVERIFY2(gaps[gaps.size() / 2] < 0.06 && gaps.back() < 0.2,
                     QByteArray::number(gaps[gaps.size() / 2]));
        }
    }
};

QTEST_GUILESS_MAIN(NavalOddsTest)
#include "tst_naval_odds.moc"
