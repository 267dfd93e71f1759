#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/graph.h"

#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class CoachTest : public QObject {
    Q_OBJECT

    static bool awaitAdvice(WindowDriver& app) {
        const bool came =
            QTest::qWaitFor([&] { return !app.page().coach().isThinking(); }, 120'000);
        QCoreApplication::processEvents();
        return came;
    }

    static const BoardMarks& marks(WindowDriver& app, const QString& board = {}) {
        return app.find<ui::BoardWidget>(board)->marks();
    }

private slots:
    void aHintIsShownExplainedAndMarksTheGame() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("a1\nb2\na2\n");
        QVERIFY(!app.table().record().assisted);
        app.press("hint");
        QVERIFY(awaitAdvice(app));
        QCOMPARE(app.label("headline"), "Hint: A3");
        QCOMPARE(app.label("detail"), "It blocks a line that was about to be completed.");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({0, 0}), "A3, empty, advised");
        app.type("a3\n");
        QVERIFY(marks(app).empty());
        app.restart();
        QVERIFY(app.table().record().assisted);
    }

    void noHintPullsAPlayerFromAnEarlierPosition() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("k10\nl9\n");
        app.choose("earlier");
        QVERIFY(!app.find<QPushButton>("hint")->isEnabled());
        app.choose("hint");
        QVERIFY(app.page().scene().isBrowsing() && !app.page().coach().isThinking());
        app.choose("later");
        app.choose("hint");
        QTRY_VERIFY_WITH_TIMEOUT(app.page().coach().hint(), 60'000);
    }

    void theOverlayIsOffAtFirstAndThenFollowsTheGame() {
        WindowDriver app;
        QVERIFY(!app.find<QPushButton>("hint")->isEnabled());
        QVERIFY(app.table().play(topFleet) && app.waitForComputer() && awaitAdvice(app));
        QVERIFY(marks(app, "rightSea").empty() && !app.table().record().assisted);
        app.getHelp("overlay");
        QVERIFY(awaitAdvice(app));
        QCOMPARE(marks(app, "rightSea").size(), 100U);
        QVERIFY(marks(app, "leftSea").empty() && app.table().record().assisted);
        app.getHelp("overlay");
        QVERIFY(awaitAdvice(app) && marks(app, "rightSea").empty());
    }

    void anInterruptedHintOrReviewLeavesNoTrace() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        for (int round = 0; round < 8; ++round) {
            app.type("k10\nl9\n");
            app.getHelp(round % 2 == 0 ? "hint" : "review");
            QTest::qWait(round);
            app.choose("newGame");
            QTest::qWait(5);
            QVERIFY(marks(app).empty() && !app.table().record().assisted);
            QCOMPARE(app.label("headline"), "Player 1 to play");
        }
        app.type("k10\n");
        app.press("hint");
        app.restart();
        QCOMPARE(app.moves(), "K10");
    }

    void aReviewOpensOnItsSummaryAndCanBePlayedOn() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("b2\nb1\na1\nc3\na3\na2\nc1\n");
        const std::string original = formatRecord(app.table().record());
        app.press("otherAction");
        QVERIFY(app.awaitReview());
        QCOMPARE(app.label("summary"), "One moment mattered most.");
        app.press("moment1");
        QCOMPARE(app.label("headline"), "B1: blunder");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({2, 1}),
                 "B1, empty, move 3 of the line, played instead");

        auto* graph = app.find<ui::Graph>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->positionOf(5).toPoint());
        QCOMPARE(app.label("detail"), "It makes two threats at once.");
        app.press("moment1");
        app.press("playOn");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(app.moves(), "B2");
        QVERIFY(app.table().record().assisted && app.model().store().folder.writes().flush());
        const QFileInfoList archive =
            QDir(app.folders().data + "/archive").entryInfoList(QDir::Files);
        QCOMPARE(archive.size(), 1);
        QCOMPARE(contentOf(archive.front().filePath()).toStdString(), original);
    }
};

QTEST_MAIN(CoachTest)
#include "tst_coach_threads.moc"
