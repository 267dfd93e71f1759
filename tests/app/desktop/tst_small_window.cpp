#include "app/desktop/games.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/board/board_widget.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTableView>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// No word is cut off in the smallest window, in either language.
class SmallWindowTest : public QObject {
    Q_OBJECT

    static void shrink(WindowDriver& app) {
        QFETCH_GLOBAL(QString, language);
        Settings settings = app.model().seating().settingsInUse();
        settings.language = language;
        app.model().seating().change(settings);
        app.window().resize(app.window().minimumSize());
    }

    /// What is below the fold of a scrolling panel can be brought into view, but not what is beside
    /// it.
    static QRect roomOf(const QWidget* widget) {
        const QWidget* outer = widget->parentWidget();
        while (outer != nullptr && !outer->inherits("QScrollArea"))
            outer = outer->parentWidget();
        if (outer == nullptr)
            return widget->visibleRegion().boundingRect();
        return widget->rect() & outer->rect().translated(widget->mapFrom(outer, QPoint()).x(), 0);
    }

    static QString clippedNowIn(WindowDriver& app) {
        QStringList clipped;
        const auto check = [&](const QWidget* widget, const QString& text, QSize needed) {
            if (widget->isVisible() && !text.isEmpty() &&
                !roomOf(widget).contains(QRect({}, needed)))
                clipped << text;
        };
        for (const QLabel* label : app.window().findChildren<QLabel*>())
            check(label, label->text(),
                  label->wordWrap() ? QSize(label->minimumSizeHint().width(),
                                            label->heightForWidth(label->width()))
                                    : label->sizeHint());
        for (const QPushButton* button : app.window().findChildren<QPushButton*>())
            check(button, button->text(),
                  {button->fontMetrics().horizontalAdvance(button->text()) + 8,
                   button->sizeHint().height()});
        return clipped.join(" | ");
    }

    /// Only what stays cut off: a text that a worker or a friend has just brought is still being
    /// laid out.
    static QString clippedIn(WindowDriver& app) {
        // A change of height reaches one more level of layouts each time.
        for (int level = 0; level < 4; ++level)
            QCoreApplication::processEvents();
        QString clipped;
        std::ignore = QTest::qWaitFor(
            [&] {
                clipped = clippedNowIn(app);
                return clipped.isEmpty();
            },
            1000);
        return clipped;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("French") << "fr";
    }

    void everyGameFitsFromItsStartToItsReview() {
        WindowDriver app;
        shrink(app);
        Random random(1);
        for (const GameKind* kind : desktop::gameKinds()) {
            app.showGame(kind->id);
            QCOMPARE(clippedIn(app), "");
            for (const QPushButton* shown : app.page().findChildren<QPushButton*>())
                QVERIFY2(!shown->isVisible() || shown->width() >= shown->sizeHint().width(),
                         qPrintable(shown->text()));
            Record record{treeAfter(*kind, ""),
                          {PlayerInfo::human(), PlayerInfo::computer(kind->levels.front().id)}};
            record.assisted = true;
            while (record.tree.ply() < 4)
                QVERIFY(record.tree.play(
                    moveBy(record.tree, kind->levels.front().id, {random.next()})));
            app.local().resumeCopyOf(record);
            QCOMPARE(clippedIn(app), "");
            app.choose("earlier");
            QCOMPARE(clippedIn(app), "");
            app.choose("resign");
            QCOMPARE(clippedIn(app), "");
            app.getHelp("review");
            QVERIFY(app.awaitReview());
            for (std::size_t step = 0; step <= record.tree.ply(); ++step) {
                QCOMPARE(clippedIn(app), "");
                app.choose("earlier");
            }
        }
    }

    void thePanelFoldsForTheChartsAndComesBackOnRequest() {
        WindowDriver app;
        shrink(app);
        const auto cell = [&] {
            clippedIn(app);
            return app.find<ui::BoardWidget>("rightSea")->rectOf({}).width();
        };
        app.press("ready");
        QVERIFY(app.waitForComputer());
        QVERIFY2(cell() >= 26, qPrintable(QString::number(cell())));
        QVERIFY(app.page().isPanelFolded());
        app.press("fold");
        QVERIFY(cell() < 24 && app.find<QPushButton>("undo")->isVisible());
        app.showGame("pente");
        QVERIFY(!app.page().isPanelFolded());
    }

    void largeTextLeavesTheChartsMostOfTheRoom() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 16));
        WindowDriver app;
        shrink(app);
        app.window().resize(1366, 730);
        app.press("ready");
        QVERIFY(app.waitForComputer());
        QCOMPARE(clippedIn(app), "");
        const double side = 10 * app.find<ui::BoardWidget>("rightSea")->rectOf({}).width();
        QVERIFY2(side >= 370, qPrintable(QString::number(side)));
        app.showGame("pente");
        app.local().resumeCopyOf({treeAfter(app.table().kind(), "K10 L9 N10")});
        app.getHelp("review");
        QVERIFY(app.awaitReview());
        QCOMPARE(clippedIn(app), "");
        QVERIFY(app.find<QWidget>("variations")->height() >=
                2 * app.window().fontMetrics().height());
    }

    void theOpeningsAndStudiesOfPenteFit() {
        WindowDriver app("pente");
        shrink(app);
        for (const char* moves : {"", "K10 L10 A1"}) {
            app.local().resumeCopyOf(
                {treeAfter(app.table().kind(), moves, {{rulesKey, "swap2-keryo"}}),
                 {PlayerInfo::human(), PlayerInfo::human()}});
            QCOMPARE(clippedIn(app), "");
        }
        for (const char* activity : {"teach", "analyse"}) {
            app.getHelp(activity);
            QCOMPARE(clippedIn(app), "");
        }
    }

    void theChoicesOfTaraguchiFit() {
        WindowDriver app("morpion");
        shrink(app);
        app.local().resumeCopyOf(
            {treeAfter(app.table().kind(), "H8 H9 I8 I9", {{rulesKey, "renju-taraguchi"}}),
             {PlayerInfo::human(), PlayerInfo::human()}});
        QCOMPARE(clippedIn(app), "");
        app.getHelp("analyse");
        QCOMPARE(clippedIn(app), "");
    }

    void theChallengesFit() {
        WindowDriver app;
        shrink(app);
        for (const GameKind* kind : desktop::gameKinds()) {
            app.showGame(kind->id);
            if (kind != &app.tab().module().firstKind())
                continue;
            app.choose("challenges");
            QCOMPARE(clippedIn(app), "");
            static const QRegularExpression opensAPage(
                " (lesson|mission|pack1|endless|mistakes|daily|5T)");
            QStringList names;
            for (const QPushButton* tile :
                 app.tab().shownPage().findChildren<QPushButton*>(opensAPage))
                names << tile->objectName();
            QVERIFY(names.size() >= 10);
            for (const QString& name : names) {
                app.press(name);
                QCOMPARE(clippedIn(app), "");
                QVERIFY2(app.label("headline").indexOf(u'…') <= 0 ||
                             app.label("headline").endsWith(u'…'),
                         qPrintable(app.label("headline")));
                app.press("leave");
            }
        }
    }

    void aNetworkTableFits() {
        WindowDriver host("pente");
        WindowDriver guest("pente");
        shrink(host);
        shrink(guest);
        const net::Endpoint endpoint = freeEndpoint();
        QVERIFY(host.model().network().host({"pente", {}, {TimeControl()}}, endpoint, {}));
        QCOMPARE(clippedIn(host), "");
        guest.model().network().join(endpoint, {});
        QVERIFY(host.table().play("K10"));
        QTRY_COMPARE_WITH_TIMEOUT(guest.moves(), "K10", 60'000);
        QCOMPARE(clippedIn(host) + clippedIn(guest), "");
        QVERIFY(host.find<QPlainTextEdit>()->height() >= 2 * host.window().fontMetrics().height());
        host.press("undo");
        QTRY_VERIFY_WITH_TIMEOUT(
            guest.model().network().couriers().front()->table().isAskedToUndo(), 60'000);
        QCOMPARE(clippedIn(host) + clippedIn(guest), "");
        guest.quit();
        QTRY_VERIFY_WITH_TIMEOUT(host.find<QPushButton>("pasteMove")->isVisible(), 60'000);
        host.press("reaction0");
        QTRY_VERIFY_WITH_TIMEOUT(host.find<QPushButton>("copyMove")->isVisible(), 60'000);
        QCOMPARE(clippedIn(host), "");
    }
};

QTEST_MAIN(SmallWindowTest)
#include "tst_small_window.moc"
