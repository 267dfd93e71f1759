#include "core/naval/game.h"
#include "tests/support/desk.h"
#include "tests/support/games.h"
#include "ui/common/announcer.h"

#include <QAccessible>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Through Qt's own interfaces. on_a_desktop.py checks that they reach a real client.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static QAccessibleInterface* cellOf(Desk& desk, Cell cell, const QString& board = {}) {
        return QAccessible::queryAccessibleInterface(desk.find<ui::BoardWidget>(board))
            ->tableInterface()
            ->cellAt(cell.row, cell.column);
    }

    static QString wordsOf(Desk& desk, Cell cell, const QString& board = {}) {
        return cellOf(desk, cell, board)->text(QAccessible::Name);
    }

    static QString news(Desk& desk) { return desk.find<ui::Announcer>()->accessibleName(); }

    static QString everyWordUnder(const QAccessibleInterface* item) {
        QString words =
            item->text(QAccessible::Name) + '|' + item->text(QAccessible::Description) + '|';
        for (int index = 0; index < item->childCount(); ++index)
            words += everyWordUnder(item->child(index));
        return words;
    }

private slots:
    void aCellCanBePressed() {
        Desk desk("morpion");
        desk.seat(Seat::human(), Seat::human());
        QCOMPARE(wordsOf(desk, {0, 2}), "C3, empty");
        cellOf(desk, {0, 2})
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE(wordsOf(desk, {0, 2}), "C3, cross");
        QVERIFY(cellOf(desk, {0, 2})->state().focused);
        QCOMPARE(news(desk), "Player 1: cross on C3.");
    }

    void capturesAreAnnouncedAndClosedPointsSaySo() {
        Desk desk("pente");
        desk.seat(Seat::human("Ann"), Seat::human("Bob"));
        desk.type("k10\nl10\n");
        QCOMPARE(wordsOf(desk, {8, 9}), "K11, empty, closed for this move");
        desk.type("k7\nm10\nn10\n");
        QCOMPARE(news(desk), "Ann: stone on N10, capturing M10 and L10.");
        QCOMPARE(wordsOf(desk, {9, 9}), "K10, white stone");
    }

    void aSeaSaysWhatItShows() {
        Desk desk;
        const std::string fleets = std::string(topFleet) + ' ' + otherFleet;
        desk.table().resumeCopyOf({matchAfter(naval::kind(), fleets + " J1 A1 A1 B1 J6 B2"),
                                   {Seat::human(), Seat::computer("tourist")}});
        QCOMPARE(wordsOf(desk, {0, 0}, "leftSea"), "A1, hit, carrier");
        QCOMPARE(wordsOf(desk, {2, 0}, "leftSea"), "C1, destroyer");
        QCOMPARE(wordsOf(desk, {0, 0}, "rightSea"), "A1, miss");
        QCOMPARE(wordsOf(desk, {9, 5}, "rightSea"), "J6, hit");
        QCOMPARE(wordsOf(desk, {9, 6}, "rightSea"), "J7, unknown");
        desk.type("j2\n");
        QCOMPARE(news(desk), "You: J2: submarine sunk!");
        QCOMPARE(wordsOf(desk, {9, 0}, "rightSea"), "J1, wreck, submarine");
        QCOMPARE(wordsOf(desk, {8, 0}, "rightSea"), "I1, water");
    }

    void noWordGivesAHiddenFleetAway() {
        const auto wordsWith = [](const char* first, const char* second) {
            Desk desk;
            desk.seat(Seat::human(), Seat::human());
            QString words;
            for (const char* move : {first, second, "B7", "B7"}) {
                if (!desk.table().play(move))
                    return QString();
                words += everyWordUnder(QAccessible::queryAccessibleInterface(&desk.page()));
            }
            desk.restart();
            return QString(words +
                           everyWordUnder(QAccessible::queryAccessibleInterface(&desk.page())));
        };
        const QString words = wordsWith(topFleet, otherFleet);
        QVERIFY(words.contains("B7, miss"));
        QCOMPARE(wordsWith(otherFleet, topFleet), words);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "tst_accessibility.moc"
