#include "app/desktop/games.h"
#include "core/base/strings.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/pages/player_card.h"
#include "ui/widgets/choice_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Opponents, people and rules, as they are chosen on the page and in the settings.
class ChoosingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    /// Two clicks.
    static bool pick(WindowDriver& app, const QString& opener, const QString& title) {
        QTest::mouseClick(app.find<QWidget>(opener), Qt::LeftButton);
        const auto* popup = qobject_cast<ui::ChoicePopup*>(QApplication::activePopupWidget());
        const QListWidgetItem* item =
            popup ? popup->findItems(title, Qt::MatchExactly).value(0) : nullptr;
        if (item)
            QTest::mouseClick(popup->viewport(), Qt::LeftButton, {},
                              popup->visualItemRect(item).center());
        return item != nullptr;
    }

    static std::string playersOf(GameSession& session) {
        const auto [one, two] = session.record().playersInOrder();
        return one.name + '/' + two.name;
    }

    static bool awaitHistory(WindowDriver& app, int games) {
        return QTest::qWaitFor(
            [&] {
                return !app.model().history().isLoading() &&
                       std::ssize(app.model().history().contents().games) == games;
            },
            patience);
    }

private slots:
    void everyLevelHasAPortraitAndItsOwnDescription() {
        for (const ui::GameModule& module : desktop::gameModules()) {
            QSet<QString> descriptions;
            for (const Choice& level : module.kind->levels) {
                QVERIFY2(module.portraits.contains(level.id), level.id.c_str());
                descriptions << QString::fromStdString(level.description.english());
            }
            QCOMPARE(descriptions.size(), std::ssize(module.kind->levels));
        }
    }

    void twoClicksChangeTheRulesTheLevelOrTheOpponent() {
        WindowDriver app("morpion");
        QVERIFY(pick(app, "chooseRules", "Five in a row"));
        QCOMPARE(app.session().tree().options().at(rulesKey), "five");
        QVERIFY(pick(app, "card2", "Veteran"));
        QCOMPARE(playersOf(app.session()), "/veteran");
        QVERIFY(pick(app, "card2", "A friend"));
        QCOMPARE(app.session().record().humanCount(), 2);
        QVERIFY(pick(app, "card2", "Novice"));
        app.restart();
        QCOMPARE(app.model().settings().games.at("morpion").players[1],
                 PlayerInfo::computer("novice"));
    }

    void newRulesOfferToStartAtOnce() {
        WindowDriver app("morpion");
        app.type("b2\n");
        QVERIFY(app.waitForComputer() && pick(app, "chooseRules", "Renju"));
        QCOMPARE(app.session().tree().ply(), 2U);
        app.press("mainAction");
        QCOMPARE(app.session().tree().options().at(rulesKey), "renju");
        QVERIFY(app.session().commands().isHumanToMove() && app.session().local().canRestoreGame());
    }

    void theSettingsShowOnlyWhatApplies() {
        WindowDriver app("morpion");
        const auto* form = app.openSettings()->findChild<QWidget*>("morpion");
        const auto isShown = [&](const char* name) {
            return form->findChild<QWidget*>(name)->isVisible();
        };
        const auto select = [&](const char* name, const char* id) {
            auto* box = form->findChild<QComboBox*>(name);
            box->setCurrentIndex(box->findData(id));
        };
        QVERIFY(isShown("name1") && !isShown("difficulty1") && isShown("difficulty2") &&
                !isShown("minutes"));
        select("difficulty2", "perfect");
        QVERIFY(!isShown("thinkingTime"));
        select("rules", "five");
        QCOMPARE(form->findChild<QComboBox*>("difficulty2")->currentData(), "master");
        form->findChild<QCheckBox*>("clock")->click();
        QVERIFY(isShown("thinkingTime") && isShown("minutes"));
        qobject_cast<QDialog*>(form->window())->accept();
        QCOMPARE(app.session().record().clock, TimeControl());
    }

    void aNameIsSharedButTakesOverNoGameUnderWay() {
        WindowDriver app("morpion");
        app.type("b2\n");
        QVERIFY(app.waitForComputer());
        app.window().showGame("pente");
        QVERIFY(pick(app, "card1", "New player…"));
        auto* question = app.window().findChild<QInputDialog*>();
        question->setTextValue(" Zoe ");
        question->accept();
        QCOMPARE(playersOf(app.session()), "Zoe/novice");
        QCOMPARE(playersOf(app.model().session("naval")), "Zoe/tourist");
        GameSession& morpion = app.model().session("morpion");
        QCOMPARE(playersOf(morpion), "/medium");
        morpion.commands().newGame();
        QCOMPARE(playersOf(morpion), "Zoe/medium");
        QVERIFY(pick(app, "card1", "Without a name"));
        app.restart();
        QCOMPARE(app.model().people(), QStringList{"Zoe"});
    }

    void eachPlayerHasTheirOwnPuzzlesAndEarlierPlayersKeepTheirs() {
        ProgressStore store;
        QVERIFY(store.read(R"({"format": 1, "lists": {"solved": ["a"]}})"));
        store.setEarlierPlayers({"Ann"});
        store.setEarlierPlayers({"Bob"});
        store.add(store.listOf("Ann", "solved"), "b");
        QCOMPARE(store.list(store.listOf("Ann", "solved")), QStringList({"a", "b"}));
        QCOMPARE(store.list(store.listOf("", "solved")), QStringList{"a"});
        QCOMPARE(store.list(store.listOf("Bob", "solved")), QStringList());
    }

    void matchMeChangesLevelBetweenGamesAndKeepsTheScore() {
        WindowDriver app("naval");
        app.press("ready");
        QVERIFY(app.waitForComputer() && pick(app, "card2", "Match me"));
        QVERIFY(!app.session().record().assisted);
        app.session().commands().resign();
        QVERIFY(awaitHistory(app, 1));
        QCOMPARE(playersOf(app.session()), "/tourist");
        app.press("promptAction");
        QCOMPARE(playersOf(app.session()), "/deckhand");
        app.restart();
        QVERIFY(awaitHistory(app, 1));
        QCOMPARE(app.find<ui::PlayerCard>("card2")->accessibleName(), "Deckhand, Matched to you");
        QCOMPARE(app.find<ui::PlayerCard>("card1")->accessibleDescription(), "Score: 0 – 1");
    }

    void leavingTheTabOrQuittingStopsTheClock() {
        WindowDriver app("morpion");
        Settings settings = app.model().settingsInUse();
        settings.games.at("morpion").terms.clock = TimeControl();
        app.model().changeSettings(settings);
        app.type("b2\n");
        QVERIFY(app.waitForComputer());
        const auto clock = [&] {
            return app.model().session("morpion").controller().timeOnClock(Seat::First);
        };
        QTRY_VERIFY(clock() < TimeControl().initial);
        app.window().showGame("pente");
        const auto stopped = clock();
        app.restart();
        QCOMPARE(clock(), stopped);
        app.window().showGame("morpion");
        QTRY_VERIFY(clock() < stopped);
    }
};

QTEST_MAIN(ChoosingTest)
#include "tst_choosing.moc"
