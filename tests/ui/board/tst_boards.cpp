#include "core/naval/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"

#include <QSignalSpy>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Also run at fractional scales.
class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    void theCornersAndTheCentreRespond() {
        WindowDriver app;
        QVERIFY(app.table().play(topFleet) && app.waitForComputer());
        for (const char* game : {"naval", "morpion", "pente"}) {
            app.showGame(game);
            for (const QSize size : {QSize(800, 600), QSize(1333, 911)}) {
                app.window().resize(size);
                QCoreApplication::processEvents();
                auto* board = app.find<ui::BoardWidget>();
                const auto [rows, columns] = board->boardSize();
                const QPointF nearlyHalf =
                    (board->positionOf({1, 1}) - board->positionOf({0, 0})) * 0.42;
                const QSignalSpy activations(board, &ui::BoardWidget::activated);
                for (const Cell cell : {Cell{0, 0}, Cell{0, columns - 1}, Cell{rows - 1, 0},
                                        Cell{rows - 1, columns - 1}, board->boardSize().centre()}) {
                    QVERIFY(board->rect().contains(board->positionOf(cell).toPoint()));
                    for (const QPointF offset : {nearlyHalf, -nearlyHalf}) {
                        QTest::mouseClick(board, Qt::LeftButton, {},
                                          (board->positionOf(cell) + offset).toPoint());
                        QCOMPARE(activations.last().at(0).value<Cell>(), cell);
                    }
                }
            }
        }
    }

    void aStoneIsPaintedWhereItWasClicked() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        auto* board = app.find<ui::BoardWidget>();
        for (const Cell point : {Cell{9, 9}, Cell{18, 18}, Cell{0, 0}})
            app.click(point);
        board->animate(false);
        const QImage image = board->grab().toImage();
        const auto lightness = [&](Cell point) {
            return image.pixelColor((board->positionOf(point) * image.devicePixelRatio()).toPoint())
                .lightness();
        };
        QVERIFY(lightness({9, 9}) > 220);
        QVERIFY(lightness({18, 18}) < 110);
    }
};

QTEST_MAIN(BoardsTest)
#include "tst_boards.moc"
