#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QDialog>
#include <QTest>

#include <filesystem>

using namespace quadrille;
using namespace quadrille::test;

/// The folders that a released version left after some play.
class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void theFoldersOfVersion01OpenWhole() {
        WindowDriver app;
        app.quit();
        using enum std::filesystem::copy_options;
        std::filesystem::copy(QUADRILLE_FIXTURES "/folders-0.1",
                              QFileInfo(app.folders().data).dir().filesystemPath(),
                              recursive | overwrite_existing);
        // The second round reads what this version has written over them.
        for (int round = 0; round < 2; ++round) {
            app.launch();
            QCOMPARE(app.label("noticeText"), "");
            QCOMPARE(app.model().settings().theme, "light");
            QCOMPARE(app.session().tree().options().at(rulesKey), "keryo");
            QCOMPARE(app.session().record().players.first, PlayerInfo::human("Zoé"));
            for (const auto& [game, played, undone] :
                 {std::tuple{"pente", "K10 L8 A1 N10", " T19 N8"}, {"morpion", "A1", " C3"}}) {
                app.window().showGame(game);
                QCOMPARE(app.moves(), played);
                app.press("redo");
                QCOMPARE(app.moves(), QString(played) + undone);
                app.press("undo");
            }
            app.window().showGame("naval");
            QVERIFY(app.moves().endsWith("A8-B8 E5 A7 F6 A6"));
            QCOMPARE(app.model().store().habits.gamesSeen("naval"), 1);
            QCOMPARE(app.model().store().progress.list("pente lessons done"),
                     QStringList{"capture"});

            app.model().history().refresh();
            QTRY_VERIFY(!app.model().history().isLoading());
            QCOMPARE(app.model().history().contents().games.size(), 2U);
            QCOMPARE(app.model().history().contents().unreadable, QStringList());
            app.window().showGame("pente");
            app.quit();
        }
        QVERIFY(contentOf(app.folders().data + "/current/pente.qgame")
                    .startsWith("Quadrille record 3"));

        app.launch();
        app.window().openFile(app.folders().data +
                              "/abandoned/2026-12-26-052027-morpion-c0d3b5e17516.qgame");
        QTRY_COMPARE(app.moves(), "B2");
    }
};

QTEST_MAIN(UpgradeTest)
#include "tst_upgrade.moc"
