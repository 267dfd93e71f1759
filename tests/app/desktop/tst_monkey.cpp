#include "app/desktop/games.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_widget.h"
#include "ui/network/join_dialog.h"
#include "ui/network/offer_dialog.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QThread>
#include <QTimer>

using namespace quadrille;
using namespace quadrille::test;

namespace {

/// Puts every item model of the window under Qt's tester, for as long as the model lives. That of a
/// QListWidget is Qt's own, and cannot be read while it is destroyed.
void testModelsOf(QWidget& window) {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>())
        if (QAbstractItemModel* model = view->model(); model != nullptr &&
                                                       !view->inherits("QListWidget") &&
                                                       !model->property("tested").toBool()) {
            model->setProperty("tested", true);
            new QAbstractItemModelTester(
                model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        }
}

/// Clicks and types at random wherever a user could. It closes at once the dialogs that would reach
/// the network or the user's files.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        app_.window().resize(app_.window().minimumSize());
        // Some context menus run an event loop of their own, and would wait for ever.
        QObject::connect(&menuCloser_, &QTimer::timeout, [] {
            if (QWidget* popup = QApplication::activePopupWidget();
                popup && QThread::currentThread()->loopLevel() > 0)
                popup->close();
        });
        menuCloser_.start(20);
    }

    void act() {
        QWidget& target = frontWindow();
        const int choice = random_.below(1000);
        if (choice < 2)
            app_.restart();
        else if (choice < 8 && !app_.window().isFullScreen())
            app_.window().resize(780 + random_.below(500), 540 + random_.below(300));
        else if (choice < 25)
            fillClipboard();
        else if (choice < 40 && &target != &app_.window())
            target.close();
        else if (choice < 150 && &target == &app_.window())
            runCommand();
        else if (choice < 300)
            playOnABoard(target);
        else if (choice < 620)
            pressKey(target);
        else
            click(target);
        settle();
    }

private:
    QWidget& frontWindow() {
        if (QWidget* popup = QApplication::activePopupWidget())
            return *popup;
        if (QWidget* modal = QApplication::activeModalWidget())
            return *modal;
        const QList<QDialog*> dialogs = visible<QDialog>(app_.window());
        return dialogs.isEmpty() ? static_cast<QWidget&>(app_.window()) : *dialogs.back();
    }

    template <class Widget>
    static QList<Widget*> visible(const QWidget& parent) {
        QList<Widget*> all = parent.findChildren<Widget*>();
        all.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return all;
    }

    template <class T>
    T pick(const QList<T>& all) {
        return all.at(random_.below(static_cast<int>(all.size())));
    }

    void fillClipboard() {
        QByteArray text = contentOf(pick(samples_).filePath());
        if (random_.chance(0.3))
            text.remove(random_.below(static_cast<int>(text.size())), random_.below(30));
        QApplication::clipboard()->setText(QString::fromUtf8(text));
    }

    void runCommand() {
        QList<QAction*> commands = app_.window().findChildren<QAction*>();
        commands.removeIf([](const QAction* action) {
            return action->objectName().isEmpty() || action->objectName().startsWith('_');
        });
        pick(commands)->trigger();
    }

    /// Near the last click, so that games are won and lost too.
    void playOnABoard(QWidget& target) {
        const QList<ui::BoardWidget*> boards = visible<ui::BoardWidget>(target);
        if (boards.isEmpty())
            return;
        ui::BoardWidget* board = pick(boards);
        Cell cell = board->cursorCell() + Cell{random_.below(5) - 2, random_.below(5) - 2};
        cell = random_.chance(0.1) ? board->boardSize().centre() : cell;
        QTest::mouseClick(board, Qt::LeftButton, {}, board->positionOf(cell).toPoint());
    }

    void pressKey(QWidget& target) {
        const QList<Qt::Key> keys{
            Qt::Key_Return,  Qt::Key_Return,    Qt::Key_Space, Qt::Key_Tab,    Qt::Key_Tab,
            Qt::Key_Backtab, Qt::Key_Escape,    Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,
            Qt::Key_Down,    Qt::Key_Home,      Qt::Key_End,   Qt::Key_PageUp, Qt::Key_PageDown,
            Qt::Key_Delete,  Qt::Key_Backspace, Qt::Key_F2,    Qt::Key_A,      Qt::Key_C,
            Qt::Key_C,       Qt::Key_K,         Qt::Key_R,     Qt::Key_V,      Qt::Key_Z,
            Qt::Key_0,       Qt::Key_1,         Qt::Key_3,     Qt::Key_9};
        const Qt::Key key = pick(keys);
        const auto modifier =
            pick<Qt::KeyboardModifier>({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                        Qt::NoModifier, Qt::ControlModifier, Qt::ShiftModifier});
        QTest::keyClick(target.focusWidget() ? target.focusWidget() : &target, key, modifier);
    }

    void click(QWidget& target) {
        QList<QWidget*> widgets = visible<QWidget>(target);
        widgets.removeIf([&](const QWidget* widget) {
            return widget->window() != &target || widget->size().isEmpty() ||
                   qobject_cast<const QLabel*>(widget);
        });
        const QWidget* near = widgets.isEmpty() ? &target : pick(widgets);
        const QPoint place = near->mapTo(
            &target, QPoint(random_.below(near->width()), random_.below(near->height())));
        QWindow* window = target.windowHandle();
        const int kind = random_.below(10);
        if (kind == 0) {
            QTest::mouseDClick(window, Qt::LeftButton, {}, place, 0);
        } else if (kind == 1 && target.isWindow()) {
            const QPointer<QWindow> alive = window;
            const QPoint end = place + QPoint(random_.below(200) - 100, random_.below(200) - 100);
            QTest::mousePress(window, Qt::LeftButton, {}, place);
            if (alive)
                QTest::mouseMove(window, end);
            if (alive)
                QTest::mouseRelease(window, Qt::LeftButton, {}, end);
        } else {
            QTest::mouseClick(window, kind == 2 ? Qt::RightButton : Qt::LeftButton, {}, place);
        }
    }

    void settle() {
        for (QDialog* dialog : app_.window().findChildren<QDialog*>())
            if (dialog->inherits("QFileDialog") || qobject_cast<ui::OfferDialog*>(dialog) ||
                qobject_cast<ui::JoinDialog*>(dialog))
                dialog->reject();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!app_.window().isVisible())
            app_.restart();
        testModelsOf(app_.window());
    }

    Random random_;
    QFileInfoList samples_ =
        QDir(QUADRILLE_FIXTURES "/../fuzz/corpus/records").entryInfoList(QDir::Files) +
        QDir(QUADRILLE_FIXTURES).entryInfoList({"*.qgame"});
    QTimer menuCloser_;
    WindowDriver app_;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static void workEveryList(QWidget& parent) {
        testModelsOf(parent);
        for (QAbstractItemView* list : parent.findChildren<QAbstractItemView*>()) {
            for (const auto command : {QKeySequence::Copy, QKeySequence::SelectAll}) {
                const QKeyCombination keys = QKeySequence(command)[0];
                QKeyEvent event(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
                QCoreApplication::sendEvent(list, &event);
            }
            for (const Qt::Key key :
                 {Qt::Key_Down, Qt::Key_Up, Qt::Key_Left, Qt::Key_End, Qt::Key_PageDown})
                QTest::keyClick(list, key);
        }
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void keysDoNothingInAnEmptyList() {
        WindowDriver app("pente");
        workEveryList(app.window());
        for (const char* action : {"statistics", "join"}) {
            const std::unique_ptr<QDialog> dialog(app.openDialog(action));
            workEveryList(*dialog);
        }
        app.getHelp("analyse");
        workEveryList(app.window());
        app.choose("library");
        workEveryList(app.window());
        QCOMPARE(app.moves(), "");
    }

    /// MONKEY_EVENTS and MONKEY_SEED make a longer or another run.
    void randomUseBreaksNothing() {
        const int events = qEnvironmentVariableIntValue("MONKEY_EVENTS");
        Monkey monkey(1 + qEnvironmentVariableIntValue("MONKEY_SEED"));
        for (int event = 1; event <= (events > 0 ? events : 2000); ++event) {
            monkey.act();
            if (event % 5000 == 0)
                qInfo("%d events", event);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "tst_monkey.moc"
