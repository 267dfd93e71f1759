#include "app/train/levels/human_comparison.h"
#include "app/train/levels/round_robin.h"
#include "tests/support/pente.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;
using namespace quadrille::train;

class LevelMeasuresTest : public QObject {
    Q_OBJECT

private slots:
    void oddsOfTenToOneAreFourHundredPoints() {
        const std::vector<double> ratings =
            fitRatings(3, {{1, 0, {.wins = 10'000, .losses = 1000}}, {2, 1, {.draws = 500}}});
        QCOMPARE(qRound(ratings[1] - ratings[0]), 400);
        QCOMPARE(qRound(ratings[2] - ratings[1]), 0);
        QCOMPARE(qRound(ratings[0] + ratings[1] + ratings[2]), 4500);
    }

    void aLevelThatNeverScoresStillGetsARating() {
        const std::vector<double> ratings = fitRatings(2, {{1, 0, {.wins = 50}}});
        QCOMPARE(qRound(ratings[1] - ratings[0]), 600);
    }

    void aThreeIsAnsweredByABlockOrACapture() {
        const lines::State state = pentePosition("C3", "K10 L10 M10 D3 E3");
        QVERIFY(mustAnswerThree(state));
        QVERIFY(!ignoresThree(state, pentePoint("J10")) && !ignoresThree(state, pentePoint("F3")));
        QVERIFY(ignoresThree(state, pentePoint("H10")));
        QVERIFY(!mustAnswerThree(pentePosition("C3 C5 C7", "K10 L10 M10")));
    }
};

QTEST_GUILESS_MAIN(LevelMeasuresTest)
#include "tst_level_measures.moc"
