#include "core/arena/series.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;

class SeriesTest : public QObject {
    Q_OBJECT

    static Series morpionSeries(const char* challenger, const char* defender, int games,
                                const char* opening = "") {
        return {morpion::kind().strategies.at(challenger), morpion::kind().strategies.at(defender),
                [=](Random&) { return test::treeAfter(morpion::kind(), opening); }, games};
    }
    static bool always(const Score& /*score*/) { return true; }

private slots:
    void parallelGamesGiveTheSameScore() {
        Series series = morpionSeries("medium", "easy", 101);
        const Score alone = *playSeries(series, always);
        series.jobs = 3;
        QCOMPARE(alone.games(), 101);
        QCOMPARE(playSeries(series, always)->describe(), alone.describe());
    }

    void aPairCancelsALopsidedOpening() {
        QCOMPARE(playSeries(morpionSeries("perfect", "perfect", 6, "B2 A2"), always)->pairs,
                 (std::array{0, 0, 3, 0, 0}));
    }

    void anIllegalMoveIsAnError() {
        Series series = morpionSeries("easy", "easy", 4);
        series.defender = AnyStrategy([](const Position&, const MoveRequest&) { return "Z9"; });
        QVERIFY(test::errorOf(playSeries(series, always)).contains("Z9"));
    }

    void theSequentialTestStopsEarlyEitherWay() {
        const SequentialTest sprt{50};
        for (const auto& [challenger, isStronger] : {std::pair{"medium", true}, {"easy", false}}) {
            const Score score =
                *playSeries(morpionSeries(challenger, "easy", 5000),
                            [&](const Score& soFar) { return !sprt.verdict(soFar); });
            QCOMPARE(sprt.verdict(score), isStronger);
            QVERIFY(score.games() > 4 && score.games() < 1000);
        }
    }
};

QTEST_GUILESS_MAIN(SeriesTest)
#include "tst_series_threads.moc"
