#include "tests/support/window_driver.h"
#include "ui/naval/sea_board.h"

#include <QKeyEvent>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// The events are those that X11 sends under the layouts "fr" and "ru". scripts/check-desktop types
/// with the real ones.
class KeyboardLayoutsTest : public QObject {
    Q_OBJECT

    static void press(WindowDriver& app, QChar typed, quint32 keyCode,
                      Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent event(QEvent::KeyPress, typed.toUpper().unicode(), modifiers, keyCode, 0, 0,
                        typed);
        QCoreApplication::sendEvent(app.window().focusWidget(), &event);
    }

private slots:
    void initTestCase() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("This system numbers its keys otherwise.");
#endif
    }

    void azertyTypesDigitsWithoutShiftAndKeepsItsOwnLetters() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        press(app, u'a', 24);
        press(app, u'"', 12);
        app.key(Qt::Key_Return);
        press(app, u'c', 54);
        press(app, u'é', 11);
        app.key(Qt::Key_Return);
        QCOMPARE(app.moves(), "A3 C2");
        press(app, u'"', 12, Qt::ControlModifier);
        QCOMPARE(app.table().kind().id, "pente");
    }

    void cyrillicTypesCellsTurnsShipsAndRunsShortcuts() {
        WindowDriver app("morpion");
        app.seatPlayers(PlayerInfo::human(), PlayerInfo::human());
        press(app, u'с', 54);
        press(app, u'3', 12);
        app.key(Qt::Key_Return);
        QCOMPARE(app.moves(), "C3");
        press(app, u'я', 52, Qt::ControlModifier);
        QCOMPARE(app.moves(), "");

        app.showGame("naval");
        const auto fleet = [&] {
            return app.find<ui::SeaBoard>("leftSea")->content().draft->fleet();
        };
        const naval::Fleet before = fleet();
        press(app, u'к', 27);
        QVERIFY(fleet() != before);
    }
};

QTEST_MAIN(KeyboardLayoutsTest)
#include "tst_keyboard_layouts.moc"
