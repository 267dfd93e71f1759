#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class WindowThreadsTest : public QObject {
    Q_OBJECT

    static void seatStrongest(WindowDriver& app) {
        app.seatPlayers(PlayerInfo::human(),
                        PlayerInfo::computer(app.table().kind().levels.back().id));
    }

private slots:
    void noStaleMoveLands() {
        WindowDriver app("pente");
        for (int round = 0; round < 50; ++round) {
            seatStrongest(app);
            app.click({9, 9});
            QVERIFY(app.table().controller().isThinking());
            std::size_t expected = 0;
            if (round % 4 == 0) {
                app.press("newGame");
            } else if (round % 4 == 1) {
                app.press("undo");
            } else if (round % 4 == 2) {
                app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
                expected = 1;
            } else {
                app.seatPlayers(PlayerInfo::human(), PlayerInfo::computer("novice"));
                expected = 2;
            }
            QVERIFY(app.waitForComputer());
            QCoreApplication::processEvents();
            QCOMPARE(app.table().tree().ply(), expected);
            app.press("newGame");
        }
    }

    void aSearchRunsOnInItsOwnTab() {
        WindowDriver app("pente");
        seatStrongest(app);
        app.click({9, 9});
        const Table& pente = app.table();
        app.choose("morpion");
        QTRY_COMPARE_WITH_TIMEOUT(pente.tree().ply(), 2U, 60'000);
        QCOMPARE(app.moves(), "");
    }

    void quittingRightAfterAMoveResumesWithOneReply() {
        for (const char* game : {"naval", "morpion", "pente"}) {
            WindowDriver app(game);
            seatStrongest(app);
            if (app.table().tree().position().isSecretPhase())
                QVERIFY(app.table().play(topFleet) && app.waitForComputer());
            const std::size_t before = app.table().tree().ply();
            app.key(Qt::Key_Return);
            app.restart();
            QVERIFY(app.waitForComputer());
            QCOMPARE(app.table().tree().ply(), before + 2);
        }
    }
};

QTEST_MAIN(WindowThreadsTest)
#include "tst_window_threads.moc"
