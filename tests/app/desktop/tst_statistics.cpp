#include "tests/support/desk.h"
#include "tests/support/games.h"

#include <QDialog>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class StatisticsTest : public QObject {
    Q_OBJECT

    static void takeOver(Desk& desk, const char* moves) {
        desk.table().resumeCopyOf(
            {matchAfter(desk.table().kind(), moves), {Seat::human(), Seat::computer("easy")}});
    }

    static bool openStatistics(Desk& desk) {
        desk.openDialog("statistics");
        return QTest::qWaitFor([&] { return !desk.suite().history().isLoading(); }, 60'000);
    }

private slots:
    void aLossThatIsUndoneAndWonCountsOnce() {
        Desk desk("morpion");
        takeOver(desk, "A1 B1 A2 B2");
        desk.type("c3\n");
        QVERIFY(desk.settle());
        QCOMPARE(desk.label("headline"), "The computer wins");
        desk.press("undo");
        desk.type("a3\n");
        QVERIFY(openStatistics(desk));
        QCOMPARE(desk.label("wins"), "1");
        QCOMPARE(desk.label("losses"), "0");
        QCOMPARE(desk.label("remark"), "1 finished game");
    }

    void aPastGameIsReplayedAndTheCurrentOneStays() {
        Desk desk("morpion");
        takeOver(desk, "A1 B1 A2 B2");
        desk.type("a3\n");
        takeOver(desk, "C3 B2");
        QVERIFY(openStatistics(desk));
        QCOMPARE(desk.find<QTableView>("history")->model()->index(0, 4).data(), "Win");
        desk.press("replay");
        QCOMPARE(desk.label("headline"), "Replay");
        desk.press("next");
        QCOMPARE(desk.label("detail"), "You: cross on A1.");
        QCOMPARE(desk.find<ui::BoardWidget>()->stateOf({2, 0}), "cross");
        desk.press("playBack");
        QTRY_COMPARE_WITH_TIMEOUT(desk.label("headline"), "You win!", 60'000);
        desk.click({0, 2});
        desk.key(Qt::Key_Escape);
        QCOMPARE(desk.label("headline"), "Your turn");
        QCOMPARE(desk.moves(), "C3 B2");
    }

    void threeWinsBringTheNextLevel() {
        Desk desk("morpion");
        for (int game = 1; game <= 3; ++game) {
            QCOMPARE(desk.label("nudgeReason"), "");
            takeOver(desk, "A1 B1 A2 B2");
            desk.type("a3\n");
            QTRY_COMPARE_WITH_TIMEOUT(std::ssize(desk.suite().history().contents().games), game,
                                      60'000);
        }
        desk.press("acceptNudge");
        QCOMPARE(desk.moves(), "");
        desk.restart();
        QCOMPARE(desk.table().seat(Side::Second), Seat::computer("medium"));
        QCOMPARE(desk.suite().settings().setups.at("morpion").players[1], Seat::computer("medium"));
    }
};

QTEST_MAIN(StatisticsTest)
#include "tst_statistics.moc"
