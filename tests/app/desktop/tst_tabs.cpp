#include "tests/support/window_driver.h"

#include <QAction>
#include <QDialog>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// The window over a Morpion tab that holds a second kind of game, with nothing optional but its
/// analysis.
class TabsTest : public QObject {
    Q_OBJECT

    static ui::TabModules tabs() {
        static const GameKind other = [] {
            GameKind kind = **findGame(desktop::gameKinds(), "pente");
            kind.id = "other";
            return kind;
        }();
        static const std::vector modules = [] {
            std::vector all{desktop::standardTabs()[0], desktop::standardTabs()[1]};
            ui::GameModule bare = desktop::standardTabs()[2].games.front();
            bare.kind = &other;
            bare.keepMistakes = {};
            bare.createPositionEditor = nullptr;
            all.back().games.push_back(bare);
            return all;
        }();
        return modules;
    }

private slots:
    void onlyWhatIsOnShowIsBuilt() {
        WindowDriver app;
        QCOMPARE(app.model().tables().all().size(), 1U);
        QCOMPARE(app.window().findChildren<ui::Page*>().size(), 1);
    }

    void theRulesLeadFromOneKindOfGameToAnotherAndEachKeepsItsGame() {
        WindowDriver app("morpion", tabs());
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        const QString moves = app.moves();
        QVERIFY(app.pick("chooseRules", "Casual"));
        QCOMPARE(app.table().id(), "other");
        QCOMPARE(app.window().tabs().currentIndex(), 1);
        app.showGame("naval");
        app.restart();
        app.window().tabs().setCurrentIndex(1);
        QCOMPARE(app.table().tree().options().at(rulesKey), "casual");
        for (const char* dialog : {"settings", "statistics"})
            app.openDialog(dialog)->reject();
        QVERIFY(app.pick("chooseRules", "3 × 3"));
        QCOMPARE(app.moves(), moves);
    }

    void aGameWithoutAPositionEditorOffersNone() {
        WindowDriver app("other", tabs());
        app.choose("analyse");
        app.press("more");
        QVERIFY(app.window().findChild<QAction*>("promote"));
        QVERIFY(!app.window().findChild<QAction*>("editPosition"));
    }
};

QTEST_MAIN(TabsTest)
#include "tst_tabs.moc"
