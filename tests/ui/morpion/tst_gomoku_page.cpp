#include "core/morpion/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/dialogs/engines_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class GomokuPageTest : public QObject {
    Q_OBJECT

    static void chooseInSettings(WindowDriver& app, const QString& field, const QString& id) {
        QDialog* dialog = app.openSettings();
        auto* box = dialog->findChild<QWidget*>("morpion")->findChild<QComboBox*>(field);
        if (box->findData(id) < 0)
            box->setCurrentIndex(box->findText("More…"));
        box->setCurrentIndex(box->findData(id));
        dialog->accept();
    }

    static void startBetweenHumans(WindowDriver& app, const QString& rules) {
        chooseInSettings(app, "rules", rules);
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
    }

private slots:
    void aPassLeavesTheLastStoneItsColour() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "renju");
        QVERIFY(app.table().play("H8") && app.table().play("pass"));
        const QImage picture = app.page().scene().picture();
        QVERIFY(picture.pixelColor(picture.rect().center() + QPoint(12, 12)).lightness() < 100);
    }

    void taraguchiIsPlayedWithTheBoardAndThreeButtons() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "renju-taraguchi");
        app.type("h8\n");
        app.press("promptAction");
        app.type("h9\ni9\ng7\n");
        QVERIFY(app.label("detail").startsWith("Kagetsu (D4)"));
        app.press("mainAction");
        app.type("a1\nb1\nc1\nd1\ne1\nf1\ng1\nh1\ni1\nj1\n");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({14, 2}), "C1, offered as the fifth move");
        app.type("c1\ng8\n");
        const QAbstractItemModel* list = app.find<QTableView>()->model();
        QCOMPARE(list->index(list->rowCount() - 1, 1).data(), "6. G8");
        app.press("promptAction");
        app.press("promptAction");
        QCOMPARE(app.label("headline"), "A draw");
    }

    void fiveInARowHasTheColumnI() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "five");
        app.type("i8\no1\ni8\n");
        QCOMPARE(app.moves(), "I8 O1");
        QCOMPARE(app.label("detail"), "I8 is already marked.");
        QCOMPARE(app.find<QTableView>()->model()->index(0, 2).data(), "O1");
        app.type("p2\n");
        QCOMPARE(app.label("detail"), "\"P2\" is not on the board.");
    }

    void renjuMarksAForbiddenPointAndSaysWhy() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "renju");
        app.type("f8\na1\ng8\na3\nh6\na5\nh7\n");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({7, 7}), "H8, empty");
        app.type("a7\nh8\n");
        QCOMPARE(app.find<ui::BoardWidget>()->describe({7, 7}),
                 "H8, forbidden to Black: a double three");
        QCOMPARE(app.label("detail"), "Black may not play on H8: it would make a double three.");
        QCOMPARE(app.table().tree().ply(), 8U);
    }

    void swap2OffersBothColours() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "gomoku-swap2");
        app.type("h8\ni9\na1\n");
        QCOMPARE(app.find<QPushButton>("promptAction")->text(), "Black");
        app.press("promptAction");
        QCOMPARE(app.moves(), "H8 I9 A1 black");
        QCOMPARE(app.label("headline"), "Player 1 to play");
        QCOMPARE(app.label("detail"), "The colours are chosen: you play White.");
    }

    void thePiecesChangeAtOnceAndAreKept() {
        WindowDriver app("morpion");
        startBetweenHumans(app, "five");
        app.type("h8\n");
        QCOMPARE(app.find<ui::BoardWidget>()->stateOf({7, 7}), "cross");
        chooseInSettings(app, "pieces", "stones");
        QCOMPARE(app.find<ui::BoardWidget>()->stateOf({7, 7}), "black stone, last move");
        app.restart();
        QCOMPARE(app.find<ui::BoardWidget>()->stateOf({7, 7}), "black stone, last move");
    }

    void anEngineIsAddedInTheSettingsAndItsForfeitIsExplained() {
        const QTemporaryDir folder;
        WindowDriver app("morpion");
        QDialog* settings = app.openSettings();
        settings->findChild<QWidget*>("morpion")->findChild<QPushButton*>("engines")->click();
        auto* engines = settings->findChild<ui::EnginesDialog*>();
        const QPushButton* ok =
            engines->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        engines->add(folder.filePath("missing"));
        QVERIFY(!ok->isEnabled());
        engines->findChild<QPushButton*>("removeEngine")->click();
        engines->add(QUADRILLE_SCRIPTED_ENGINE);
        QTest::keyClicks(engines->findChild<QLineEdit*>("engineName"), "<i>Odd");
        QTest::keyClicks(engines->findChild<QLineEdit*>("engineArguments"),
                         '"' + folder.filePath("a lock") + "\" 0,0 exit");
        QVERIFY(ok->isEnabled());
        engines->accept();
        settings->accept();

        app.restart();
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.moves(), "B2 A3");
        QTest::ignoreMessage(
            QtWarningMsg, "morpion: <i>Odd forfeits. It stopped running, with the exit status 3.");
        app.click({2, 2});
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.label("detail"),
                 "<i>Odd forfeits. It stopped running, with the exit status 3.");
        app.restart();
        QCOMPARE(app.label("detail"),
                 "<i>Odd forfeits. It stopped running, with the exit status 3.");
    }
};

QTEST_MAIN(GomokuPageTest)
#include "tst_gomoku_page.moc"
