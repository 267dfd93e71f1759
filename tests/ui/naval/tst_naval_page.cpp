#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/naval/sea_board.h"

#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class NavalPageTest : public QObject {
    Q_OBJECT

    static ui::SeaBoard* ownSea(WindowDriver& app) { return app.find<ui::SeaBoard>("leftSea"); }
    static QString draft(WindowDriver& app) {
        return QString::fromStdString(
            naval::formatFleet(ownSea(app)->content().draft->fleet(), ","));
    }

    static void arrangeTopFleet(WindowDriver& app) {
        QVERIFY(app.table().play(topFleet));
        app.press("undo");
        QCOMPARE(draft(app), topFleet);
    }

    static void drag(WindowDriver& app, Cell from, Cell to) {
        ui::SeaBoard* sea = ownSea(app);
        QTest::mousePress(sea, Qt::LeftButton, {}, sea->positionOf(from).toPoint());
        QTest::mouseMove(sea, sea->positionOf(to).toPoint());
        QTest::mouseRelease(sea, Qt::LeftButton, {}, sea->positionOf(to).toPoint());
    }

    /// All that an onlooker gets from the page: its pixels, and its words.
    static std::pair<QImage, QStringList> onShow(WindowDriver& app) {
        QStringList words;
        for (QWidget* widget : app.page().findChildren<QWidget*>())
            words << widget->accessibleName() << widget->accessibleDescription()
                  << widget->toolTip();
        const QAbstractItemModel* moves = app.find<QTableView>()->model();
        for (int row = 0; row < moves->rowCount(); ++row)
            words << moves->index(row, 1).data().toString()
                  << moves->index(row, 2).data().toString();
        for (ui::BoardWidget* board : app.page().findChildren<ui::BoardWidget*>())
            board->animate(false);
        QCoreApplication::processEvents();
        return {app.page().grab().toImage(), words};
    }

private slots:
    void bothSeasAreOfOneSizeAtAnyWidth() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        for (const int width : {900, 901}) {
            app.window().resize(width, 600);
            QCoreApplication::processEvents();
            QCOMPARE(ownSea(app)->size(), app.find<ui::SeaBoard>("rightSea")->size());
        }
    }

    void aWholeGameWithMouseAndKeys() {
        WindowDriver app;
        app.press("ready");
        QVERIFY(app.waitForComputer());
        QVERIFY(app.find<ui::SeaBoard>("rightSea")->content().fleet.empty());
        for (std::uint64_t turn = 0; !app.table().tree().isOver(); ++turn) {
            const std::string shot = moveBy(app.table().tree(), "captain", {turn});
            if (turn % 2 == 0)
                app.type(QString::fromStdString(shot) + '\n');
            else
                app.click(*naval::parseCell({10, 10}, shot), "rightSea");
            QCOMPARE(app.table().tree().moves().back(), shot);
            QVERIFY(app.waitForComputer());
        }
        QVERIFY(app.label("detail").startsWith("The whole fleet sunk in "));
        QCOMPARE(app.find<ui::SeaBoard>("rightSea")->content().fleet.size(), 6U);
    }

    void shipsAreDraggedAndTurned() {
        WindowDriver app;
        arrangeTopFleet(app);
        drag(app, {0, 9}, {5, 7});
        QVERIFY(draft(app).endsWith("F7-F8"));
        app.press("rotate");
        QVERIFY(draft(app).endsWith("E8-F8"));
        drag(app, {5, 7}, {-1, 10});
        QVERIFY(draft(app).endsWith("A10-B10"));
    }

    void aMisplacedShipStaysAndSaysWhy() {
        WindowDriver app;
        arrangeTopFleet(app);
        drag(app, {0, 8}, {1, 5});
        QVERIFY(draft(app).endsWith("B6-B7"));
        QCOMPARE(app.label("detail"), "Ships may not touch, not even at a corner.");
        QVERIFY(!app.find<QPushButton>("ready")->isEnabled());
        app.key(Qt::Key_Return);
        QCOMPARE(app.moves(), "");
    }

    void shipsAreArrangedWithTheKeyboard() {
        WindowDriver app;
        arrangeTopFleet(app);
        app.type("a9 ");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_R, Qt::Key_Space})
            app.key(key);
        QVERIFY(draft(app).endsWith("C9-D9"));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_Escape, Qt::Key_Return})
            app.key(key);
        QVERIFY(app.moves().endsWith("C9-D9"));
    }

    void shufflingWithAShipInHandAddsNoShip() {
        WindowDriver app;
        app.key(Qt::Key_Space);
        QVERIFY(ownSea(app)->content().draft->isHolding());
        app.press("shuffle");
        app.click({4, 4}, "leftSea");
        app.press("ready");
        QCOMPARE(viewOf<naval::View>(app.table().tree()).fleet.size(), 6U);
    }

    void aWastedShotIsRefusedAndAnUndoneOneRemembered() {
        WindowDriver app;
        app.type("\n");
        QVERIFY(app.waitForComputer());
        app.type("b7\n");
        QVERIFY(app.waitForComputer());
        app.type("b7\n");
        QCOMPARE(app.label("detail"), "You have already fired at B7.");
        app.click({0, 0}, "leftSea");
        QVERIFY(app.label("detail").contains("your own fleet"));
        app.press("undo");
        app.press("resign");
        QVERIFY(app.label("detail").contains("Assisted"));
    }

    void theCursorDoesNotGiveAShipAway() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        app.type("\n  \n\n  \n");
        QCOMPARE(app.table().tree().ply(), 2U);
        for (const char* sea : {"leftSea", "rightSea"})
            QCOMPARE(app.find<ui::SeaBoard>(sea)->cursorCell(), (Cell{5, 5}));
        app.press("undo");
        QVERIFY(app.table().record().assisted);
    }

    void theCursorIsNotDrawnOverTheCurtain() {
        WindowDriver app;
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        auto* sea = app.find<QWidget>("leftSea");
        QCoreApplication::processEvents();
        const QImage untouched = sea->grab().toImage();
        app.key(Qt::Key_Right);
        QVERIFY(sea->hasFocus());
        QCOMPARE(sea->grab().toImage(), untouched);
    }

    void twoHumansCannotPeek() {
        const auto scenesWith = [](const char* first, const char* second) {
            WindowDriver app;
            app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
            std::vector scenes{onShow(app)};
            for (const char* move : {first, second, "E6", "F5"}) {
                app.press("curtain");
                scenes.push_back(app.table().play(move) ? onShow(app) : decltype(onShow(app))());
            }
            app.press("curtain");
            app.showGame("pente");
            app.showGame("naval");
            scenes.push_back(onShow(app));
            app.press("curtain");
            app.restart();
            scenes.push_back(onShow(app));
            app.press("curtain");
            scenes.push_back(onShow(app));
            return scenes;
        };
        const auto a = scenesWith(topFleet, otherFleet);
        const auto b = scenesWith(otherFleet, topFleet);
        for (std::size_t scene = 0; scene + 1 < a.size(); ++scene)
            QVERIFY2(!a[scene].first.isNull() && a[scene] == b[scene], QByteArray::number(scene));
        // With the curtain lifted, the pictures do tell the fleets apart.
        QVERIFY(a.back().first != b.back().first);
    }
};

QTEST_MAIN(NavalPageTest)
#include "tst_naval_page.moc"
