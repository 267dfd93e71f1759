#include "tests/support/desk.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class WindowThreadsTest : public QObject {
    Q_OBJECT

    static void seatStrongest(Desk& desk) {
        desk.seat(Seat::human(), Seat::computer(desk.table().kind().levels.back().id));
    }

private slots:
    void noStaleMoveLands() {
        Desk desk("pente");
        for (int round = 0; round < 50; ++round) {
            seatStrongest(desk);
            desk.click({9, 9});
            QVERIFY(desk.table().isThinking());
            std::size_t expected = 0;
            if (round % 4 == 0) {
                desk.press("newGame");
            } else if (round % 4 == 1) {
                desk.press("undo");
            } else if (round % 4 == 2) {
                desk.seat(Seat::human(), Seat::human());
                expected = 1;
            } else {
                desk.seat(Seat::human(), Seat::computer("novice"));
                expected = 2;
            }
            QVERIFY(desk.settle());
            QCoreApplication::processEvents();
            QCOMPARE(desk.table().match().steps().size(), expected);
            desk.press("newGame");
        }
    }

    void aSearchRunsOnInItsOwnTab() {
        Desk desk("pente");
        seatStrongest(desk);
        desk.click({9, 9});
        const GameTable& pente = desk.table();
        desk.choose("morpion");
        QTRY_COMPARE_WITH_TIMEOUT(pente.match().steps().size(), 2U, 60'000);
        QCOMPARE(desk.moves(), "");
    }

    void quittingRightAfterAMoveResumesWithOneReply() {
        for (const char* game : {"naval", "morpion", "pente"}) {
            Desk desk(game);
            seatStrongest(desk);
            if (desk.table().match().position().isSettingUp())
                QVERIFY(desk.table().play(topFleet) && desk.settle());
            const std::size_t before = desk.table().match().steps().size();
            desk.key(Qt::Key_Return);
            desk.restart();
            QVERIFY(desk.settle());
            QCOMPARE(desk.table().match().steps().size(), before + 2);
        }
    }
};

QTEST_MAIN(WindowThreadsTest)
#include "tst_window_threads.moc"
