#include "app/desktop/games.h"
#include "core/base/strings.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/pages/player_card.h"
#include "ui/widgets/choice_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Opponents, people and rules, as they are chosen on the page and in the settings.
class ChoosingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static std::string playersOf(const Table& table) {
        const auto [one, two] = table.record().playersInOrder();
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
        for (const ui::GameModule& module : ui::gamesOf(desktop::standardTabs())) {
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
        QVERIFY(app.pick("chooseRules", "Five in a row"));
        QCOMPARE(app.table().tree().options().at(rulesKey), "five");
        QVERIFY(app.pick("card2", "Veteran"));
        QCOMPARE(playersOf(app.table()), "/veteran");
        QVERIFY(app.pick("card2", "A friend here"));
        QCOMPARE(app.table().record().humanCount(), 2);
        QVERIFY(app.pick("card2", "Novice"));
        app.restart();
        QCOMPARE(app.model().preferences().settings().games.at("morpion").players[1],
                 PlayerInfo::computer("novice"));
    }

    void newRulesOfferToStartAtOnce() {
        WindowDriver app("morpion");
        app.type("b2\n");
        QVERIFY(app.waitForComputer() && app.pick("chooseRules", "More variants…") &&
                app.pick("Renju"));
        QCOMPARE(app.table().tree().ply(), 2U);
        app.press("mainAction");
        QCOMPARE(app.table().tree().options().at(rulesKey), "renju");
        QVERIFY(app.table().isHumanToMove() && app.local().canRestoreGame());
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
        QVERIFY(!isShown("difficulty1") && isShown("difficulty2") && !isShown("minutes"));
        select("difficulty2", "perfect");
        QVERIFY(!isShown("thinkingTime"));
        select("rules", "five");
        QCOMPARE(form->findChild<QComboBox*>("difficulty2")->currentData(), "master");
        form->findChild<QCheckBox*>("clock")->click();
        QVERIFY(isShown("thinkingTime") && isShown("minutes"));
        qobject_cast<QDialog*>(form->window())->accept();
        QCOMPARE(app.table().record().clock, TimeControl());
    }

    void matchMeChangesLevelBetweenGamesAndKeepsTheScore() {
        WindowDriver app("naval");
        app.press("ready");
        QVERIFY(app.waitForComputer() && app.pick("card2", "Match me"));
        QVERIFY(!app.table().record().assisted);
        app.table().resign();
        QVERIFY(awaitHistory(app, 1));
        QCOMPARE(playersOf(app.table()), "/tourist");
        app.press("promptAction");
        QCOMPARE(playersOf(app.table()), "/deckhand");
        app.restart();
        QVERIFY(awaitHistory(app, 1));
        QCOMPARE(app.find<ui::PlayerCard>("card2")->accessibleName(), "Deckhand, Matched to you");
        QCOMPARE(app.find<ui::PlayerCard>("card1")->accessibleDescription(), "Score: 0 – 1");
    }

    void theVariantsOfPenteAreBehindMore() {
        WindowDriver app("pente");
        QVERIFY(!app.pick("chooseRules", "Keryo"));
        QVERIFY(app.pick("More variants…"));
        QVERIFY(app.pick("Keryo"));
        QCOMPARE(app.table().tree().options().at(rulesKey), "keryo");
    }

    void soAreTheyInTheSettingsWithTheOtherEngines() {
        WindowDriver app("pente");
        QDialog* dialog = app.openSettings();
        const auto* form = dialog->findChild<QWidget*>("pente");
        QVERIFY(!form->findChild<QWidget*>("engines")->isVisible());
        form->findChild<QPushButton*>("showMore")->click();
        QVERIFY(form->findChild<QWidget*>("engines")->isVisible());
        auto* rules = form->findChild<QComboBox*>("rules");
        QCOMPARE(rules->findData("keryo"), -1);
        rules->setCurrentIndex(rules->findText("More…"));
        QCOMPARE(rules->currentData(), "pente");
        rules->setCurrentIndex(rules->findData("keryo"));
        dialog->accept();
        QCOMPARE(app.table().tree().options().at(rulesKey), "keryo");
    }

    void salvoStaysUnderThePointerAndIsNamed() {
        WindowDriver app;
        QDialog* dialog = app.openSettings();
        auto* salvo = dialog->findChild<QCheckBox*>("salvo");
        const auto place = [&] {
            QCoreApplication::processEvents();
            return salvo->mapTo(dialog, QPoint());
        };
        const QPoint before = place();
        salvo->click();
        QCOMPARE(place(), before);
        dialog->accept();
        QCOMPARE(app.find<QWidget>("chooseRules")->accessibleName(), "Rules: French rules, salvo");
        QCOMPARE(GameSummary::of(app.table().record()).optionValues().at("salvo"), "yes");
    }

    void aRefusalGivesWayToThePrompt() {
        WindowDriver app("morpion");
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        app.click({1, 1});
        QCOMPARE(app.label("detail"), "B2 is already marked.");
        QTRY_COMPARE_WITH_TIMEOUT(app.label("headline"), "Your turn", patience);
    }

    void theClockStopsBehindTheSettingsAndForAPause() {
        WindowDriver app("morpion");
        app.model().seating().edit(app.table().kind(), [](GameSettings& settings) {
            settings.terms.clock = TimeControl();
        });
        app.type("b2\n");
        QVERIFY(app.waitForComputer());
        const GameController& game = app.table().controller();
        QVERIFY(game.isClockRunning());
        QDialog* dialog = app.openSettings();
        QTRY_VERIFY(!game.isClockRunning());
        dialog->reject();
        QTRY_VERIFY(game.isClockRunning());
        app.press("pauseClock");
        QVERIFY(!game.isClockRunning());
        QCOMPARE(app.label("headline"), "Paused");
        app.press("promptAction");
        QVERIFY(game.isClockRunning());
    }

    void leavingTheTabOrQuittingStopsTheClock() {
        WindowDriver app("morpion");
        Settings settings = app.model().seating().settingsInUse();
        settings.games.at("morpion").terms.clock = TimeControl();
        app.model().seating().change(settings);
        app.type("b2\n");
        QVERIFY(app.waitForComputer());
        const auto clock = [&] {
            return app.local("morpion").controller().timeOnClock(Seat::First);
        };
        QTRY_VERIFY(clock() < TimeControl().initial);
        app.showGame("pente");
        const auto stopped = clock();
        app.restart();
        QCOMPARE(clock(), stopped);
        app.showGame("morpion");
        QTRY_VERIFY(clock() < stopped);
    }
};

QTEST_MAIN(ChoosingTest)
#include "tst_choosing.moc"
