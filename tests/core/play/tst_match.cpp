#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/formats/record_text.h"
#include "core/morpion/game.h"
#include "core/play/local_table.h"
#include "tests/support/games.h"

#include <QSignalSpy>
#include <QTest>

#include <thread>

using namespace quadrille;
using namespace quadrille::test;
using namespace std::chrono_literals;

class MatchTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static GameSettings twoFriends(const MatchTerms& terms = {}) {
        GameSettings settings = GameSettings::defaultsFor(morpion::kind());
        settings.players = {PlayerInfo::human("Ann"), PlayerInfo::human("Bob")};
        settings.terms = terms;
        return settings;
    }

    static bool play(LocalTable& table, std::string_view moves) {
        return std::ranges::all_of(words(moves), [&](std::string_view move) {
            return static_cast<bool>(table.play(move));
        });
    }

    static bool firstSeatWins(LocalTable& table) { return play(table, "A1 B1 A2 B2 A3"); }

    /// Who starts, then player 1's wins and player 2's.
    static std::string standing(const LocalTable& table) {
        const Record& record = table.record();
        return record.players.first.name + ' ' + std::to_string(winsOf(record, record.playerOne)) +
               '-' + std::to_string(winsOf(record, opponent(record.playerOne)));
    }

    static Result<Record> read(const std::string& header, const std::string& moves) {
        return parseRecord("Quadrille record 2\ngame: morpion\n" + header + "\nmoves:\n" + moves +
                               "\nend\n",
                           cli::gameKinds());
    }

private slots:
    void aRematchSwapsTheStartAndKeepsTheScore() {
        LocalTable table(morpion::kind(), twoFriends());
        for (const char* expected : {"Bob 1-0", "Ann 1-1", "Bob 2-1"}) {
            QVERIFY(firstSeatWins(table));
            table.newGame();
            QCOMPARE(standing(table), expected);
        }
        table.newGame();
        QVERIFY(firstSeatWins(table));
        table.undo();
        QCOMPARE(standing(table), "Bob 2-2");
        QVERIFY(play(table, "C3 B3"));
        QCOMPARE(standing(table), "Bob 2-2");
        QCOMPARE(parseRecord(formatRecord(table.record()), cli::gameKinds())->earlierWins,
                 table.record().earlierWins);
    }

    void drawsAreCountedToo() {
        LocalTable table(morpion::kind(), twoFriends());
        for (int game = 0; game < 2; ++game) {
            QVERIFY(play(table, "B2 A1 A2 C2 B1 B3 A3 C1 C3"));
            table.newGame();
        }
        QCOMPARE(drawsOf(*parseRecord(formatRecord(table.record()), cli::gameKinds())), 2);
    }

    void aGameIsDatedFromItsFirstMove() {
        LocalTable table(morpion::kind(), twoFriends());
        Record waiting = table.record();
        waiting.started = "2020-01-01T10:00:00Z";
        table.resume(waiting);
        QCOMPARE(table.record().started, "");
        QVERIFY(play(table, "B2"));
        QVERIFY(table.record().started > "2021");
    }

    void otherPlayersOrRulesStartFromNothing() {
        for (const bool changesRules : {false, true}) {
            GameSettings settings = twoFriends();
            LocalTable table(morpion::kind(), settings);
            QVERIFY(firstSeatWins(table));
            if (changesRules)
                settings.options[rulesKey] = "4x4";
            else
                settings.players[1].name = "Eve";
            table.setSettings(settings);
            table.newGame();
            QCOMPARE(standing(table), "Ann 0-0");
        }
    }

    void aSetSwapsTheStartWhoeverIsToStart() {
        GameSettings settings = twoFriends({.playsSets = true});
        settings.starter = Starter::PlayerTwo;
        LocalTable table(morpion::kind(), settings);
        QVERIFY(firstSeatWins(table));
        table.newGame();
        table.newGame();
        QCOMPARE(std::pair(standing(table), table.record().gameOfSet),
                 std::pair(std::string("Ann 0-1"), 2));
        QVERIFY(firstSeatWins(table));
        table.newGame();
        QCOMPARE(std::pair(standing(table), table.record().gameOfSet),
                 std::pair(std::string("Bob 0-0"), 1));
    }

    void aLevelBecomesItsEquivalentUnderOtherRules() {
        GameSettings settings = GameSettings::defaultsFor(morpion::kind());
        LocalTable table(morpion::kind(), settings);
        QVERIFY(play(table, "B2"));
        settings.options[rulesKey] = "five";
        settings.players[1].name = "champion";
        table.setSettings(settings);
        QVERIFY(table.record().players.second.name == "medium" && !table.record().assisted);
        table.newGame();
        QCOMPARE(table.record().players.second.name, "champion");
        settings.options[rulesKey] = "3x3";
        table.setSettings(settings);
        QCOMPARE(table.record().players.second.name, "perfect");
    }

    void aClockFollowsTheMovesPlayed() {
        Record record = *read("clock: 60+2\nturn ms: 1500", "A1 @50s\nB1 @50s\nA2 @10.5s\nB2 @1s");
        QCOMPARE(timeLeft(record, Seat::First), 51'500ms);
        QCOMPARE(timeLeft(record, Seat::Second), 61s);
        LocalTable table(morpion::kind(), twoFriends());
        table.setOnShow(false);
        table.resume(record);
        QCOMPARE(table.controller().timeOnClock(Seat::First), 50s);
        QVERIFY(play(table, "C3"));
        QCOMPARE(table.controller().timeOnClock(Seat::First), 52s);
        table.undo();
        QCOMPARE(table.controller().timeOnClock(Seat::First), 51'500ms);
    }

    void aBadClockScoreOrSetIsNamed() {
        for (const char* clock : {"0+5", "5+x", "-1", "99999+0", "60+999", "ten"})
            QVERIFY2(errorOf(read(std::string("clock: ") + clock, "")).contains("is not a clock"),
                     clock);
        for (const char* line : {"turn ms: -1", "score: 3", "score: 1-99999999", "set: game 3"})
            QVERIFY2(errorOf(read(line, "")).startsWith("Line 3"), line);
    }

    void aHumanLosesOnTimeButNotBeforeBothHaveMovedNorOutOfSight() {
        LocalTable table(morpion::kind(), twoFriends({TimeControl{1s, 0s}}));
        QVERIFY(play(table, "A1") && !table.controller().isClockRunning());
        QVERIFY(play(table, "B1") && table.controller().isClockRunning());
        table.setOnShow(false);
        QVERIFY(!table.controller().isClockRunning());
        table.setOnShow(true);
        QTRY_COMPARE_WITH_TIMEOUT(table.tree().endReason(), "time", patience);
        QCOMPARE(table.tree().outcome(), Outcome::SecondWins);
        QCOMPARE(table.controller().timeOnClock(Seat::First), 0s);
    }

    void theTimeSpentReachesTheRecordWhileTheClockRuns() {
        LocalTable table(morpion::kind(), twoFriends({TimeControl()}));
        QVERIFY(play(table, "A1 B1"));
        QSignalSpy saves(&table.controller(), &GameController::clockChanged);
        QVERIFY(saves.wait(patience));
        QVERIFY(table.record().turnTime >= 1s);
    }

    // To the program, a suspension is a stretch in which its event loop does not run.
    void timeAsleepIsChargedToNobody() {
        GameKind kind = morpion::kind();
        kind.strategies["medium"] = [](const Position& /*position*/,
                                       const MoveRequest& /*request*/) { return "C3"; };
        LocalTable table(kind, GameSettings::defaultsFor(kind));
        table.setReplyDelay({});
        table.resume(*parseRecord("Quadrille record 2\ngame: morpion\nsecond: computer "
                                  "medium\nclock: 2+0\nmoves:\nA1\nB1\nend\n",
                                  {&kind}));
        std::this_thread::sleep_for(2100ms);
        QCoreApplication::processEvents();
        QVERIFY(play(table, "A2"));
        std::this_thread::sleep_for(2100ms);
        QTRY_COMPARE_WITH_TIMEOUT(table.tree().ply(), 4U, patience);
        QCOMPARE(table.tree().endReason(), "");
    }

    void theComputerHearsOfItsClockAndLosesIfItOverruns() {
        GameKind kind = morpion::kind();
        std::optional<std::chrono::milliseconds> heard;
        kind.strategies["medium"] = [&](const Position& /*position*/, const MoveRequest& request) {
            heard = request.budget.clock;
            std::this_thread::sleep_for(20ms);
            return "C3";
        };
        Record record = *parseRecord(
            "Quadrille record 2\ngame: morpion\nsecond: computer medium\nclock: 1+0\nmoves:\n"
            "A1\nB1\nA2\nA3 @0.995s\nB2\nend\n",
            {&kind});
        LocalTable table(kind, GameSettings::defaultsFor(kind));
        table.resume(std::move(record));
        QTRY_COMPARE_WITH_TIMEOUT(table.tree().endReason(), "time", patience);
        QCOMPARE(heard, 5ms);
        QCOMPARE(table.tree().outcome(), Outcome::FirstWins);
    }
};

QTEST_GUILESS_MAIN(MatchTest)
#include "tst_match.moc"
