#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/common/graph.h"

#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class CoachTest : public QObject {
    Q_OBJECT

    static bool awaitAdvice(Desk& desk) {
        const bool came =
            QTest::qWaitFor([&] { return !desk.page().adviser().isThinking(); }, 120'000);
        QCoreApplication::processEvents();
        return came;
    }

    static const Notes& notes(Desk& desk, const QString& board = {}) {
        return desk.find<ui::BoardWidget>(board)->notes();
    }

private slots:
    void aHintIsShownExplainedAndMarksTheGame() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::human());
        desk.type("a1\nb2\na2\n");
        QVERIFY(!desk.table().record().assisted);
        desk.press("hint");
        QVERIFY(awaitAdvice(desk));
        QCOMPARE(desk.label("headline"), "Hint: A3");
        QCOMPARE(desk.label("detail"), "It blocks a line that was about to be completed.");
        QCOMPARE(desk.find<ui::BoardWidget>()->describe({0, 0}), "A3, empty, advised");
        desk.type("a3\n");
        QVERIFY(notes(desk).empty());
        desk.restart();
        QVERIFY(desk.table().record().assisted);
    }

    void theOverlayIsOffAtFirstAndThenFollowsTheGame() {
        Desk desk;
        QVERIFY(!desk.find<QPushButton>("hint")->isEnabled());
        QVERIFY(desk.table().play(topFleet) && desk.settle() && awaitAdvice(desk));
        QVERIFY(notes(desk, "rightSea").empty() && !desk.table().record().assisted);
        desk.choose("overlay");
        QVERIFY(awaitAdvice(desk));
        QCOMPARE(notes(desk, "rightSea").size(), 100U);
        QVERIFY(notes(desk, "leftSea").empty() && desk.table().record().assisted);
        desk.choose("overlay");
        QVERIFY(awaitAdvice(desk) && notes(desk, "rightSea").empty());
    }

    void anInterruptedHintOrReviewLeavesNoTrace() {
        Desk desk("pente");
        desk.seat(Seat::human(), Seat::human());
        for (int round = 0; round < 8; ++round) {
            desk.type("k10\nl9\n");
            desk.choose(round % 2 == 0 ? "hint" : "review");
            QTest::qWait(round);
            desk.choose("newGame");
            QTest::qWait(5);
            QVERIFY(notes(desk).empty() && !desk.table().record().assisted);
            QCOMPARE(desk.label("headline"), "Player 1 to play");
        }
        desk.type("k10\n");
        desk.press("hint");
        desk.restart();
        QCOMPARE(desk.moves(), "K10");
    }

    void aReviewOpensAtTheTurningPointAndCanBePlayedOn() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::human());
        desk.type("b2\nb1\na1\nc3\na3\na2\nc1\n");
        const std::string original = formatRecord(desk.table().record());
        desk.press("otherAction");
        QVERIFY(desk.awaitReview());
        QCOMPARE(desk.label("headline"), "B1: blunder");
        QCOMPARE(desk.find<ui::BoardWidget>()->describe({2, 1}),
                 "B1, empty, move 3 of the better line, played instead");

        auto* graph = desk.find<ui::Graph>();
        QTest::mouseClick(graph, Qt::LeftButton, {}, graph->positionOf(5).toPoint());
        QCOMPARE(desk.label("detail"), "It makes two threats at once.");
        desk.press("turningPoint");
        desk.press("playOn");
        QCOMPARE(desk.moves(), "B2");
        QVERIFY(desk.table().record().assisted && desk.suite().store().flush());
        const QFileInfoList archive =
            QDir(desk.folders().data + "/archive").entryInfoList(QDir::Files);
        QCOMPARE(archive.size(), 1);
        QCOMPARE(contentOf(archive.front().filePath()).toStdString(), original);
    }
};

QTEST_MAIN(CoachTest)
#include "tst_coach_threads.moc"
