#include "core/naval/game.h"
#include "core/naval/random_fleet.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::naval;

class NavalShootersTest : public QObject {
    Q_OBJECT

    static Rules preset(const QString& id) {
        return *NavalBattle::rules({{rulesKey, id.toStdString()}});
    }

    static Player<View, Move> playerNamed(const QString& id) {
        const auto levels = NavalBattle::levels();
        return std::ranges::find(levels, id.toStdString(),
                                 [](const auto& level) { return level.choice.id; })
            ->player;
    }

    /// Fires until the fleet is sunk, or long after it should have been.
    static Chart shootAt(const Fleet& fleet, View view, const Player<View, Move>& player,
                         Random& random) {
        view.fleet = fleet;
        while (!view.enemy.afloat().empty() &&
               view.enemy.shotCount() < 100 * view.rules.sea.area()) {
            const Cell target = std::get<Cell>(player(view, {random.next()}));
            view.enemy.record({target, answerTo(target, fleet, view.enemy)});
        }
        return view.enemy;
    }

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
                                          {"captain", 45.9}})
            QTest::newRow(level) << level << mean << 1.0;
    }
    void eachLevelNeedsItsKnownNumberOfShots() {
        QFETCH(QString, level);
        QFETCH(double, mean);
        QFETCH(double, tolerance);
        const Rules rules = preset("french");
        const auto player = playerNamed(level);
        Random random(1);
        constexpr int games = 800;
        double shots = 0;
        for (int game = 0; game < games; ++game)
            shots += shootAt(*randomFleet(rules, random), {rules}, player, random).shotCount();
        QVERIFY2(std::abs(shots / games - mean) < tolerance, QByteArray::number(shots / games));
    }

    void noLevelStallsOrRepeats_data() { addEveryLevel(); }
    void noLevelStallsOrRepeats() {
        QFETCH(QString, level);
        const int games = std::max(10, qEnvironmentVariableIntValue("QUADRILLE_NAVAL_GAMES"));
        const auto player = playerNamed(level);
        Random random(2);
        for (const char* id : {"french", "international", "grand"}) {
            const Rules rules = preset(id);
            for (int game = 0; game < games; ++game) {
                const Chart chart = shootAt(*randomFleet(rules, random), {rules}, player, random);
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
        View view{preset("french"), {Ship{}}};
        view.enemy.record({{6, 0}, {Answer::Kind::Hit}});
        view.enemy.record({{6, 1}, {Answer::Kind::Hit}});
        for (std::uint64_t seed = 0; seed < 20 && level != "deckhand"; ++seed)
            QCOMPARE(std::get<Cell>(playerNamed(level)(view, {seed})), (Cell{6, 2}));
    }
};

QTEST_GUILESS_MAIN(NavalShootersTest)
#include "tst_naval_shooters.moc"
