#include "core/naval/game.h"
#include "core/naval/random_fleet.h"
#include "tests/support/naval.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;
using namespace quadrille::test;

class NavalShootersTest : public QObject {
    Q_OBJECT

    static void addEveryLevel() {
        QTest::addColumn<QString>("level");
        for (const Choice& level : kind().levels)
            QTest::newRow(level.id.c_str()) << QString::fromStdString(level.id);
    }

private slots:
    void eachLevelNeedsItsKnownNumberOfShots_data() {
        QTest::addColumn<QString>("level");
        QTest::addColumn<double>("mean");
        QTest::addColumn<double>("tolerance");
        // Deckhand's games vary so much that a quick sample says less.
        QTest::newRow("deckhand") << "deckhand" << 355.0 << 12.0;
        for (const auto& [level, mean] : {std::pair{"tourist", 57.5},
                                          {"sailor", 52.9},
                                          {"bosun", 49.3},
                                          {"rover", 46.9},
                                          {"sea-wolf", 46.6},
                                          {"captain", 45.9},
                                          {"admiral", 41.7}})
            QTest::newRow(level) << level << mean << 1.0;
    }
    void eachLevelNeedsItsKnownNumberOfShots() {
        QFETCH(QString, level);
        QFETCH(double, mean);
        QFETCH(double, tolerance);
        const Rules rules = navalRules("french");
        const auto player = shooterNamed(level.toStdString());
        Random random(1);
        constexpr int games = 800;
        double shots = 0;
        for (int game = 0; game < games; ++game)
            shots += shootAt(*randomFleet(rules, random), rules, player, random).shotCount();
        QVERIFY2(std::abs(shots / games - mean) < tolerance, QByteArray::number(shots / games));
    }

    void noLevelStallsOrRepeats_data() { addEveryLevel(); }
    void noLevelStallsOrRepeats() {
        QFETCH(QString, level);
        const int games = std::max(10, qEnvironmentVariableIntValue("QUADRILLE_NAVAL_GAMES"));
        const auto player = shooterNamed(level.toStdString());
        Random random(2);
        for (const char* id : {"french", "international", "grand", "paper"}) {
            const Rules rules = navalRules(id);
            for (int game = 0; game < games; ++game) {
                const Chart chart = shootAt(*randomFleet(rules, random), rules, player, random);
                QVERIFY(chart.afloat().empty());
                if (level != "deckhand")
                    QCOMPARE(chart.shotCount(),
                             rules.sea.area() - chart.marks().count(Mark::Unknown));
            }
        }
    }

    // The position on which Delrot's program hung.
    void twoHitsInLineAreFollowed_data() { addEveryLevel(); }
    void twoHitsInLineAreFollowed() {
        QFETCH(QString, level);
        View view{navalRules("french"), {Ship{}}};
        view.enemy.record({{6, 0}, {Answer::Kind::Hit}});
        view.enemy.record({{6, 1}, {Answer::Kind::Hit}});
        for (std::uint64_t seed = 0; seed < 20 && level != "deckhand"; ++seed)
            QCOMPARE(std::get<Salvo>(shooterNamed(level.toStdString())(view, {seed})).front(),
                     (Cell{6, 2}));
    }
};

QTEST_GUILESS_MAIN(NavalShootersTest)
#include "tst_naval_shooters.moc"
