#include "core/naval/game.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/widgets/announcer.h"

#include <QAccessible>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Through Qt's own interfaces. on_a_desktop.py checks that they reach a real client.
class AccessibilityTest : public QObject {
    Q_OBJECT

    static QAccessibleInterface* cellOf(WindowDriver& app, Cell cell, const QString& board = {}) {
        return QAccessible::queryAccessibleInterface(app.find<ui::BoardWidget>(board))
            ->tableInterface()
            ->cellAt(cell.row, cell.column);
    }

    static QString wordsOf(WindowDriver& app, Cell cell, const QString& board = {}) {
        return cellOf(app, cell, board)->text(QAccessible::Name);
    }

    static QString news(WindowDriver& app) { return app.find<ui::Announcer>()->accessibleName(); }

    static QString everyWordUnder(const QAccessibleInterface* item) {
        QString words =
            item->text(QAccessible::Name) + '|' + item->text(QAccessible::Description) + '|';
        for (int index = 0; index < item->childCount(); ++index)
            words += everyWordUnder(item->child(index));
        return words;
    }

private slots:
    void aCellCanBePressed() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        QCOMPARE(wordsOf(app, {0, 2}), "C3, empty");
        cellOf(app, {0, 2})->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE(wordsOf(app, {0, 2}), "C3, cross");
        QVERIFY(cellOf(app, {0, 2})->state().focused);
        QCOMPARE(news(app), "Player 1: cross on C3.");
    }

    void capturesAreAnnouncedAndClosedPointsSaySo() {
        WindowDriver app("pente");
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::human("Bob"));
        app.type("k10\nl10\n");
        QCOMPARE(wordsOf(app, {8, 9}), "K11, empty, closed for this move");
        app.type("k7\nm10\nn10\n");
        QCOMPARE(news(app), "Ann: stone on N10, capturing M10 and L10.");
        QCOMPARE(wordsOf(app, {9, 9}), "K10, white stone");
    }

    void aSeaSaysWhatItShows() {
        WindowDriver app;
        const std::string fleets = std::string(topFleet) + ' ' + otherFleet;
        app.local().resumeCopyOf({treeAfter(naval::kind(), fleets + " J1 A1 A1 B1 J6 B2"),
                                  {PlayerInfo::human(), PlayerInfo::computer("tourist")}});
        QCOMPARE(wordsOf(app, {0, 0}, "leftSea"), "A1, hit, carrier");
        QCOMPARE(wordsOf(app, {2, 0}, "leftSea"), "C1, destroyer");
        QCOMPARE(wordsOf(app, {0, 0}, "rightSea"), "A1, miss");
        QCOMPARE(wordsOf(app, {9, 5}, "rightSea"), "J6, hit");
        QCOMPARE(wordsOf(app, {9, 6}, "rightSea"), "J7, unknown");
        app.type("j2\n");
        QCOMPARE(news(app), "You: J2: submarine sunk!");
        QCOMPARE(wordsOf(app, {9, 0}, "rightSea"), "J1, wreck, submarine");
        QCOMPARE(wordsOf(app, {8, 0}, "rightSea"), "I1, water");
    }

    void noWordGivesAHiddenFleetAway() {
        const auto wordsWith = [](const char* first, const char* second) {
            WindowDriver app;
            app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
            QString words;
            for (const char* move : {first, second, "B7", "B7"}) {
                if (!app.table().play(move))
                    return QString();
                words += everyWordUnder(QAccessible::queryAccessibleInterface(&app.page()));
            }
            app.restart();
            return QString(words +
                           everyWordUnder(QAccessible::queryAccessibleInterface(&app.page())));
        };
        const QString words = wordsWith(topFleet, otherFleet);
        QVERIFY(words.contains("B7, miss"));
        QCOMPARE(wordsWith(otherFleet, topFleet), words);
    }
};

QTEST_MAIN(AccessibilityTest)
#include "tst_accessibility.moc"
