#include "app/desktop/games.h"
#include "core/naval/rules.h"
#include "core/storage/files.h"
#include "tests/support/games.h"
#include "tests/support/window_driver.h"
#include "ui/text/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

/// Medals, remarks, and what there is for a child.
class FamilyTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Record againstEasy(const GameKind& kind, const char* moves, const char* id = "") {
        return {.tree = treeAfter(kind, moves),
                .players = {PlayerInfo::human(), PlayerInfo::computer("easy")},
                .id = id};
    }

    static QString ladderTile(WindowDriver& app, const char* name) {
        app.choose("challenges");
        return app.find<QPushButton>(name)->accessibleName();
    }

    static void seatTwo(WindowDriver& app) {
        app.seatPlayers(PlayerInfo::human("Ann"), PlayerInfo::human("Bob"));
    }

private slots:
    void theFirstScreenHasOneButtonForTheChallengesAndNoneForStudy() {
        WindowDriver app;
        for (const GameKind* kind : desktop::gameKinds()) {
            app.showGame(kind->id);
            QStringList corner;
            for (const auto* button :
                 app.window().tabs().cornerWidget()->findChildren<QPushButton*>())
                if (button->isVisible())
                    corner << button->objectName();
            QCOMPARE(corner, QStringList({"challenges", "settings", "whoIsPlaying"}));
        }
        app.type("k10\n");
        app.table().resign();
        QVERIFY(app.find<QPushButton>("study")->isVisible());
    }

    void aFirstWinBringsAMedalAndASecondNone() {
        WindowDriver app("morpion");
        app.local().resume(againstEasy(app.table().kind(), "A1 B1 A2 B2"));
        QVERIFY(app.table().play("A3"));
        QTRY_COMPARE_WITH_TIMEOUT(app.label("detail"),
                                  "A silver medal! Gold: let your opponent start.", patience);
        QVERIFY(app.find<QWidget>("card2")->accessibleDescription().startsWith("Silver medal"));

        app.local().resume(againstEasy(app.table().kind(), "C1 B1 C2 B2"));
        QVERIFY(app.table().play("C3"));
        QTRY_COMPARE_WITH_TIMEOUT(app.model().history().contents().games.size(), 2U, patience);
        QCOMPARE(app.label("detail"), "Three in a row.");
    }

    void earlierWinsShowWhereverAnOpponentIsChosen() {
        WindowDriver app("morpion");
        const Record won = againstEasy(app.table().kind(), "A1 B1 A2 B2 A3", "1");
        QVERIFY(writeRecord(app.folders().data + "/archive/1.qgame", won));
        for (int launch = 0; launch < 2; ++launch) {
            app.restart();
            QTRY_COMPARE_WITH_TIMEOUT(ladderTile(app, "morpion easy"), "Easy, Silver medal",
                                      patience);
        }
        QDialog* settings = app.openSettings();
        const auto* levels =
            settings->findChild<QWidget*>("morpion")->findChild<QComboBox*>("difficulty2");
        QCOMPARE(levels->itemData(levels->findText("Easy"), Qt::AccessibleTextRole),
                 "Easy, level 1 of 3, Silver medal");
        settings->reject();
        app.model().people().choose(app.profiles().add("Ann").id);
        QCOMPARE(ladderTile(app, "morpion easy"), "Easy");
    }

    void aPortraitStartsARatedGameAndTheOldOneCanComeBack() {
        WindowDriver app("morpion");
        app.click({1, 1});
        QVERIFY(app.waitForComputer());
        const QString moves = app.moves();
        app.challenge("master");
        QVERIFY(!app.tab().showsOtherPage());
        QCOMPARE(app.table().tree().options().at(rulesKey), "five");
        QCOMPARE(app.table().record().playersInOrder()[1], PlayerInfo::computer("master"));
        QCOMPARE(standingOf(app.table().record()), Standing::Rated);
        app.choose("undo");
        QCOMPARE(app.moves(), moves);
        QCOMPARE(standingOf(app.table().record()), Standing::Rated);
    }

    void theRulesButtonHasTheSmallBoardsSalvoAndIslands() {
        WindowDriver app;
        for (const char* row : {"Small sea", "Salvo: one shot for each ship afloat",
                                "Islands, on which no ship can lie"})
            QVERIFY(app.pick("chooseRules", row));
        QCOMPARE(app.find<QPushButton>("chooseRules")->accessibleName(),
                 "Rules: Small sea, salvo, islands");
        QCOMPARE(app.find<ui::BoardWidget>("rightSea")->stateOf({1, 3}), "island");
        app.press("ready");
        QVERIFY(app.waitForComputer());
        QCOMPARE(app.label("detail"), "Click 3 cells for your salvo.");
        app.showGame("pente");
        QVERIFY(app.pick("chooseRules", "Small board"));
        QCOMPARE(app.find<ui::BoardWidget>()->boardSize().rows, 13);
        QVERIFY(!app.pick("chooseRules", "Handicap…"));
    }

    void aHeadStartFollowsThePersonAndWaitsWhileAComputerPlays() {
        WindowDriver app("pente");
        seatTwo(app);
        QVERIFY(app.pick("chooseRules", "Handicap…"));
        QVERIFY(app.pick("Two captures ahead for Bob"));
        for (int game = 0; game < 2; ++game) {
            QVERIFY(app.find<QWidget>("card1")->accessibleDescription().startsWith("0 pair"));
            QVERIFY(app.find<QWidget>("card2")->accessibleDescription().startsWith("2 pairs"));
            QVERIFY(!app.table().play("A1"));
            QVERIFY(app.table().play("K10"));
            app.table().resign();
            app.openSettings()->accept();
            app.restart();
            app.table().newGame();
        }
        QVERIFY(app.pick("card2", "Novice"));
        QCOMPARE(app.table().tree().setUp(), "");
    }

    void anExtraShipIsInTheFleetToArrange() {
        WindowDriver app;
        seatTwo(app);
        QVERIFY(app.pick("chooseRules", "Handicap…"));
        QVERIFY(app.pick("An extra ship for Bob"));
        for (const char* button : {"curtain", "ready", "curtain", "shuffle", "ready"})
            app.press(button);
        const Position& position = app.table().tree().position();
        QCOMPARE(position.view<naval::View>(Seat::First).fleet.size(), 6U);
        QCOMPARE(position.view<naval::View>(Seat::Second).fleet.size(), 7U);
    }

    void hintsForOneSideAreFreeAndTheOtherHasNone() {
        WindowDriver app("morpion");
        seatTwo(app);
        QVERIFY(app.pick("chooseRules", "Handicap…"));
        QVERIFY(app.pick("Hints for Bob alone"));
        QVERIFY(!app.page().offersHint());
        app.click({1, 1});
        app.restart();
        app.press("hint");
        QTRY_VERIFY_WITH_TIMEOUT(app.label("headline").startsWith("Hint: "), patience);
        app.choose("overlay");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::BoardWidget>()->marks().size() > 1, patience);
        QCOMPARE(standingOf(app.table().record()), Standing::Friendly);
    }

    void everyLevelHasItsOwnVoice() {
        QSet<QString> remarks;
        int count = 0;
        for (const ui::GameModule& module : ui::gamesOf(desktop::standardTabs()))
            for (const Choice& level : module.kind->levels) {
                const ui::Voice& voice = module.voices.at(level.id);
                QVERIFY(module.kind->id == "morpion" || (voice.onTaking && voice.onBeingHit));
                remarks << ui::translated(voice.onWinning) << ui::translated(voice.onLosing);
                ++count;
            }
        // Five in a row shares its twelve levels with Pente and with ultimate tic-tac-toe, where
        // one remark differs.
        QCOMPARE(remarks.size(), 2 * (count - 24) + 1);
    }

    void remarksAreRareAndCanBeSwitchedOff() {
        WindowDriver app("pente");
        Record record{
            treeAfter(app.table().kind(), "K10 J10 L10 A1 A3 M10", {{rulesKey, "casual"}}),
            {PlayerInfo::human(), PlayerInfo::computer("novice")}};
        std::vector<std::string> talkative;
        for (int game = 1; game <= 60; ++game) {
            record.id = std::to_string(game);
            app.local().resume(record);
            if (!app.label("speech").isEmpty())
                talkative.push_back(record.id);
        }
        QVERIFY(!talkative.empty());
        QVERIFY(talkative.size() < 20);
        record.id = talkative.front();
        app.local().resume(record);
        QCOMPARE(app.label("speech"), "Oh, so that is how a capture works!");
        QDialog* settings = app.openSettings();
        settings->findChild<QCheckBox*>("remarks")->setChecked(false);
        settings->accept();
        QCOMPARE(app.label("speech"), "");
    }
};

QTEST_MAIN(FamilyTest)
#include "tst_family.moc"
