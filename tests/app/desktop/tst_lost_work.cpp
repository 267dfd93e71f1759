#include "core/naval/game.h"
#include "core/storage/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/naval/sea_board.h"

#include <QClipboard>
#include <QSlider>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// What a player has done survives a slip, a restart and a full disk.
class LostWorkTest : public QObject {
    Q_OBJECT

    static void playTwoHumans(WindowDriver& app, const QString& keys) {
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type(keys);
    }

private slots:
    void undoBringsBackTheGameThatNewGameReplaced() {
        WindowDriver app("pente");
        playTwoHumans(app, "k10\nl9\nn10\n");
        app.press("newGame");
        app.press("newGame");
        QVERIFY(app.label("detail").contains("brings your last game back"));
        app.choose("undo");
        QCOMPARE(app.moves(), "K10 L9 N10");
        QVERIFY(!app.table().record().assisted);

        app.press("newGame");
        app.type("k10\n");
        app.choose("undo");
        QCOMPARE(app.moves(), "");
        QVERIFY(!app.table().canUndo());
    }

    void theComputersFirstMoveDoesNotCloseTheWayBack() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::computer("easy"), PlayerInfo::human());
        QVERIFY(app.waitForComputer() && app.table().play(moveBy(app.table().tree(), "easy")) &&
                app.waitForComputer());
        const QString played = app.moves();
        app.press("newGame");
        QVERIFY(app.waitForComputer());
        app.press("undo");
        QCOMPARE(app.moves(), played);
    }

    void aGameThatAPasteReplacedCanBeBroughtBack() {
        WindowDriver app("pente");
        playTwoHumans(app, "k10\nl9\n");
        QApplication::clipboard()->setText("K10 A1 1-0");
        app.choose("paste");
        QCOMPARE(app.moves(), "K10 A1");
        app.press("promptAction");
        QCOMPARE(app.moves(), "K10 L9");
    }

    void aFleetBeingArrangedIsSavedEvenIfItsShipsOverlap() {
        WindowDriver app;
        const auto draft = [&] { return *app.find<ui::SeaBoard>("leftSea")->content().draft; };
        app.key(Qt::Key_Space);
        for (int step = 0; draft().check(); ++step)
            app.key(
                std::array{Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}.at(step / 9 % 4));
        app.key(Qt::Key_Space);
        const naval::Fleet arranged = draft().fleet();
        app.restart();
        QVERIFY(std::ranges::is_permutation(draft().fleet(), arranged));

        app.click({0, 0}, "rightSea");
        QCOMPARE(app.label("detail"), errorOf(draft().check()));
        app.press("shuffle");
        app.press("ready");
        QCOMPARE(app.table().record().draft, "");
    }

    void theOverlayAndTheSpeedAreKept() {
        WindowDriver app("pente");
        app.getHelp("overlay");
        app.find<QSlider>("speed")->triggerAction(QSlider::SliderToMaximum);
        app.restart();
        QVERIFY(app.page().coach().showsOverlay());
        QCOMPARE(app.find<QSlider>("speed")->value(), 5);
        app.showGame("naval");
        QVERIFY(!app.page().coach().showsOverlay());
    }

    void aStaleLockOnAFullDiskHidesNoGameAndTheNoticeGoesWithItsCause() {
#ifdef Q_OS_UNIX
        WindowDriver app("pente");
        playTwoHumans(app, "k10\n");
        app.quit();
        QVERIFY(writeFile(app.folders().data + "/lock", "999999999\nquadrille\n\n"));
        std::optional<FullDisk> full(std::in_place);
        app.launch();
        const QString resumed = app.moves();
        app.type("l9\n");
        const bool hasQuit = app.window().close();
        const QString notice = app.label("noticeText");
        full.reset();
        QCOMPARE(resumed, "K10");
        QVERIFY(!hasQuit);
        QVERIFY2(notice.contains("could not be saved"), qPrintable(notice));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("noticeText"), "", 60'000);
        QVERIFY(contentOf(app.folders().data + "/current/pente.qgame").contains("L9"));
#endif
    }

    void aCommentIsSavedAtEveryKey() {
        WindowDriver app("pente");
        playTwoHumans(app, "k10\n");
        app.getHelp("analyse");
        app.find<QWidget>("comment")->setFocus();
        app.type("so far");
        QVERIFY(app.model().store().folder.writes().flush());
        const QFileInfoList files =
            QDir(app.folders().data + "/analyses").entryInfoList(QDir::Files);
        QVERIFY(files.size() == 1 &&
                contentOf(files.front().filePath()).contains("comment: so far"));
    }

    void twoCopiesKeepEachOthersProgress() {
        WindowDriver first;
        const auto setSolved = [](desktop::AppModel& model, const QStringList& puzzles) {
            model.people().profiles().setProgress(model.people().playing().id, "pente",
                                                  {{}, puzzles, {}, {}, {}});
        };
        setSolved(first.model(), {"a", "b"});
        QVERIFY(first.model().store().folder.writes().flush());
        {
            desktop::AppModel second(first.folders(), desktop::standardTabs());
            setSolved(second, {"b", "c"});
            second.people().profiles().add("Bob");
        }
        setSolved(first.model(), {"a", "b", "d"});
        first.restart();
        QCOMPARE(first.profiles().progressOf(profileIdFor({}), "pente").puzzlesSolved,
                 QStringList({"b", "c", "d"}));
        QVERIFY(first.profiles().findByName("Bob"));
    }

    void aSecondCopyFilesItsUnfinishedGamesWhenItQuits() {
        WindowDriver first;
        desktop::AppModel model(first.folders(), desktop::standardTabs());
        desktop::MainWindow window(model);
        QVERIFY(model.store().folder.isSecondCopy() &&
                model.tables().local(first.local("pente").kind()).play("K10"));
        window.show();
        QVERIFY(window.close());
        QCOMPARE(QDir(first.folders().data + "/abandoned").entryList({"*pente*"}).size(), 1);
    }
};

QTEST_MAIN(LostWorkTest)
#include "tst_lost_work.moc"
