#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class StatisticsTest : public QObject {
    Q_OBJECT

    static void openRecord(WindowDriver& app, const char* moves) {
        app.local().resumeCopyOf({treeAfter(app.table().kind(), moves),
                                  {PlayerInfo::human(), PlayerInfo::computer("easy")}});
    }

    static bool openStatistics(WindowDriver& app) {
        app.openDialog("statistics");
        return QTest::qWaitFor([&] { return !app.model().history().isLoading(); }, 60'000);
    }

private slots:
    void aLossThatIsUndoneAndWonStaysALoss() {
        WindowDriver app("morpion");
        openRecord(app, "A1 B1 A2 B2");
        app.type("c3\n");
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.label("headline"), "Easy wins");
        app.press("undo");
        app.type("a3\n");
        QVERIFY(openStatistics(app));
        QCOMPARE(app.label("wins"), "0");
        QCOMPARE(app.label("losses"), "1");
        QCOMPARE(app.label("remark"), "2 finished games");
    }

    void aPastGameIsReplayedAndTheCurrentOneStays() {
        WindowDriver app("morpion");
        openRecord(app, "A1 B1 A2 B2");
        app.type("a3\n");
        openRecord(app, "C3 B2");
        QVERIFY(openStatistics(app));
        QCOMPARE(app.find<QTableView>("history")->model()->index(0, 4).data(), "Win");
        app.press("replay");
        QVERIFY(app.awaitReview());
        QCOMPARE(app.label("headline"), "You win!");
        app.press("first");
        app.press("next");
        QCOMPARE(app.label("headline"), "A1: best");
        QCOMPARE(app.find<ui::BoardWidget>()->stateOf({2, 0}), "cross");
        app.press("playBack");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "A3: best", 60'000);
        app.key(Qt::Key_Escape);
        QCOMPARE(app.label("headline"), "Your turn");
        QCOMPARE(app.moves(), "C3 B2");
    }

    void threeWinsBringTheNextLevel() {
        WindowDriver app("morpion");
        for (int game = 1; game <= 3; ++game) {
            QVERIFY(!app.find<QPushButton>("mainAction")->isVisible());
            openRecord(app, "A1 B1 A2 B2");
            app.type("a3\n");
            QTRY_COMPARE_WITH_TIMEOUT(std::ssize(app.model().history().contents().games), game,
                                      60'000);
        }
        QCOMPARE(app.find<QPushButton>("mainAction")->text(), "Challenge: Medium");
        app.press("mainAction");
        QCOMPARE(app.moves(), "");
        app.restart();
        QCOMPARE(app.table().record().players[Seat::Second], PlayerInfo::computer("medium"));
        QCOMPARE(app.model().preferences().settings().games.at("morpion").players[1],
                 PlayerInfo::computer("medium"));
    }
};

QTEST_MAIN(StatisticsTest)
#include "tst_statistics.moc"
