#include "core/naval/game.h"
#include "core/naval/notation.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/naval/sea_board.h"

#include <QPushButton>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class NavalPageTest : public QObject {
    Q_OBJECT

    static ui::SeaBoard* ownSea(Desk& desk) { return desk.find<ui::SeaBoard>("leftSea"); }
    static QString draft(Desk& desk) {
        return QString::fromStdString(
            naval::formatFleet(ownSea(desk)->content().draft->fleet(), ","));
    }

    static void arrangeTopFleet(Desk& desk) {
        QVERIFY(desk.table().play(topFleet));
        desk.press("undo");
        QCOMPARE(draft(desk), topFleet);
    }

    static void drag(Desk& desk, Cell from, Cell to) {
        ui::SeaBoard* sea = ownSea(desk);
        QTest::mousePress(sea, Qt::LeftButton, {}, sea->positionOf(from).toPoint());
        QTest::mouseMove(sea, sea->positionOf(to).toPoint());
        QTest::mouseRelease(sea, Qt::LeftButton, {}, sea->positionOf(to).toPoint());
    }

    /// All that an onlooker gets from the page: its pixels, and its words.
    static std::pair<QImage, QStringList> onShow(Desk& desk) {
        QStringList words;
        for (QWidget* widget : desk.page().findChildren<QWidget*>())
            words << widget->accessibleName() << widget->accessibleDescription()
                  << widget->toolTip();
        const QAbstractItemModel* moves = desk.find<QTableView>()->model();
        for (int row = 0; row < moves->rowCount(); ++row)
            words << moves->index(row, 1).data().toString()
                  << moves->index(row, 2).data().toString();
        for (ui::BoardWidget* board : desk.page().findChildren<ui::BoardWidget*>())
            board->animate(false);
        QCoreApplication::processEvents();
        return {desk.page().grab().toImage(), words};
    }

private slots:
    void bothSeasAreOfOneSizeAtAnyWidth() {
        Desk desk;
        desk.seat(Seat::human(), Seat::human());
        for (const int width : {900, 901}) {
            desk.window().resize(width, 600);
            QCoreApplication::processEvents();
            QCOMPARE(ownSea(desk)->size(), desk.find<ui::SeaBoard>("rightSea")->size());
        }
    }

    void aWholeGameWithMouseAndKeys() {
        Desk desk;
        desk.press("ready");
        QVERIFY(desk.settle());
        QVERIFY(desk.find<ui::SeaBoard>("rightSea")->content().fleet.empty());
        for (std::uint64_t turn = 0; !desk.table().match().isOver(); ++turn) {
            const std::string shot = moveBy(desk.table().match(), "captain", {turn});
            if (turn % 2 == 0)
                desk.type(QString::fromStdString(shot) + '\n');
            else
                desk.click(*naval::parseCell({10, 10}, shot), "rightSea");
            QCOMPARE(desk.table().match().moves().back(), shot);
            QVERIFY(desk.settle());
        }
        QVERIFY(desk.label("detail").startsWith("The whole fleet sunk in "));
        QCOMPARE(desk.find<ui::SeaBoard>("rightSea")->content().fleet.size(), 6U);
    }

    void shipsAreDraggedAndTurned() {
        Desk desk;
        arrangeTopFleet(desk);
        drag(desk, {0, 9}, {5, 7});
        QVERIFY(draft(desk).endsWith("F7-F8"));
        desk.press("rotate");
        QVERIFY(draft(desk).endsWith("E8-F8"));
        drag(desk, {5, 7}, {-1, 10});
        QVERIFY(draft(desk).endsWith("A10-B10"));
    }

    void aMisplacedShipStaysAndSaysWhy() {
        Desk desk;
        arrangeTopFleet(desk);
        drag(desk, {0, 8}, {1, 5});
        QVERIFY(draft(desk).endsWith("B6-B7"));
        QCOMPARE(desk.label("detail"), "Ships may not touch, not even at a corner.");
        QVERIFY(!desk.find<QPushButton>("ready")->isEnabled());
        desk.key(Qt::Key_Return);
        QCOMPARE(desk.moves(), "");
    }

    void shipsAreArrangedWithTheKeyboard() {
        Desk desk;
        arrangeTopFleet(desk);
        desk.type("a9 ");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_R, Qt::Key_Space})
            desk.key(key);
        QVERIFY(draft(desk).endsWith("C9-D9"));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_Escape, Qt::Key_Return})
            desk.key(key);
        QVERIFY(desk.moves().endsWith("C9-D9"));
    }

    void shufflingWithAShipInHandAddsNoShip() {
        Desk desk;
        desk.key(Qt::Key_Space);
        QVERIFY(ownSea(desk)->content().draft->isHolding());
        desk.press("shuffle");
        desk.click({4, 4}, "leftSea");
        desk.press("ready");
        QCOMPARE(viewOf<naval::View>(desk.table().match()).fleet.size(), 6U);
    }

    void aWastedShotIsRefusedAndAnUndoneOneRemembered() {
        Desk desk;
        desk.type("\n");
        QVERIFY(desk.settle());
        desk.type("b7\n");
        QVERIFY(desk.settle());
        desk.type("b7\n");
        QCOMPARE(desk.label("detail"), "You have already fired at B7.");
        desk.click({0, 0}, "leftSea");
        QVERIFY(desk.label("detail").contains("your own fleet"));
        desk.press("undo");
        desk.press("resign");
        QVERIFY(desk.label("detail").contains("Assisted"));
    }

    void theCursorDoesNotGiveAShipAway() {
        Desk desk;
        desk.seat(Seat::human(), Seat::human());
        desk.type("\n  \n\n  \n");
        QCOMPARE(desk.table().match().steps().size(), 2U);
        for (const char* sea : {"leftSea", "rightSea"})
            QCOMPARE(desk.find<ui::SeaBoard>(sea)->cursorCell(), (Cell{5, 5}));
        desk.press("undo");
        QVERIFY(desk.table().record().assisted);
    }

    void twoHumansCannotPeek() {
        const auto scenesWith = [](const char* first, const char* second) {
            Desk desk;
            desk.seat(Seat::human(), Seat::human());
            std::vector scenes{onShow(desk)};
            for (const char* move : {first, second, "E6", "F5"}) {
                desk.press("curtain");
                scenes.push_back(desk.table().play(move) ? onShow(desk) : decltype(onShow(desk))());
            }
            desk.press("curtain");
            desk.window().showGame("pente");
            desk.window().showGame("naval");
            scenes.push_back(onShow(desk));
            desk.press("curtain");
            desk.restart();
            scenes.push_back(onShow(desk));
            desk.press("curtain");
            scenes.push_back(onShow(desk));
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
