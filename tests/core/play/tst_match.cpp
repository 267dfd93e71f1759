#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/formats/record_text.h"
#include "core/morpion/game.h"
#include "core/play/game_session.h"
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

    static bool play(GameSession& session, std::string_view moves) {
        return std::ranges::all_of(words(moves), [&](std::string_view move) {
            return static_cast<bool>(session.commands().play(move));
        });
    }

    static bool firstSeatWins(GameSession& session) { return play(session, "A1 B1 A2 B2 A3"); }

    /// Who starts, then player 1's wins and player 2's.
    static std::string standing(const GameSession& session) {
        const Record& record = session.record();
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
        GameSession session(morpion::kind(), twoFriends());
        for (const char* expected : {"Bob 1-0", "Ann 1-1", "Bob 2-1"}) {
            QVERIFY(firstSeatWins(session));
            session.commands().newGame();
            QCOMPARE(standing(session), expected);
        }
        session.commands().newGame();
        QVERIFY(firstSeatWins(session));
        session.commands().undo();
        QCOMPARE(standing(session), "Bob 2-2");
        QVERIFY(play(session, "C3 B3"));
        QCOMPARE(standing(session), "Bob 2-2");
        QCOMPARE(parseRecord(formatRecord(session.record()), cli::gameKinds())->earlierWins,
                 session.record().earlierWins);
    }

    void drawsAreCountedToo() {
        GameSession session(morpion::kind(), twoFriends());
        for (int game = 0; game < 2; ++game) {
            QVERIFY(play(session, "B2 A1 A2 C2 B1 B3 A3 C1 C3"));
            session.commands().newGame();
        }
        QCOMPARE(drawsOf(*parseRecord(formatRecord(session.record()), cli::gameKinds())), 2);
    }

    void aGameIsDatedFromItsFirstMove() {
        GameSession session(morpion::kind(), twoFriends());
        Record waiting = session.record();
        waiting.started = "2020-01-01T10:00:00Z";
        session.local().resume(waiting);
        QCOMPARE(session.record().started, "");
        QVERIFY(play(session, "B2"));
        QVERIFY(session.record().started > "2021");
    }

    void otherPlayersOrRulesStartFromNothing() {
        for (const bool changesRules : {false, true}) {
            GameSettings settings = twoFriends();
            GameSession session(morpion::kind(), settings);
            QVERIFY(firstSeatWins(session));
            if (changesRules)
                settings.options[rulesKey] = "4x4";
            else
                settings.players[1].name = "Eve";
            session.local().setSettings(settings);
            session.commands().newGame();
            QCOMPARE(standing(session), "Ann 0-0");
        }
    }

    void aSetSwapsTheStartWhoeverIsToStart() {
        GameSettings settings = twoFriends({.playsSets = true});
        settings.starter = Starter::PlayerTwo;
        GameSession session(morpion::kind(), settings);
        QVERIFY(firstSeatWins(session));
        session.commands().newGame();
        session.commands().newGame();
        QCOMPARE(std::pair(standing(session), session.record().gameOfSet),
                 std::pair(std::string("Ann 0-1"), 2));
        QVERIFY(firstSeatWins(session));
        session.commands().newGame();
        QCOMPARE(std::pair(standing(session), session.record().gameOfSet),
                 std::pair(std::string("Bob 0-0"), 1));
    }

    void aLevelBecomesItsEquivalentUnderOtherRules() {
        GameSettings settings = GameSettings::defaultsFor(morpion::kind());
        GameSession session(morpion::kind(), settings);
        QVERIFY(play(session, "B2"));
        settings.options[rulesKey] = "five";
        settings.players[1].name = "champion";
        session.local().setSettings(settings);
        QVERIFY(session.record().players.second.name == "medium" && !session.record().assisted);
        session.commands().newGame();
        QCOMPARE(session.record().players.second.name, "champion");
        settings.options[rulesKey] = "3x3";
        session.local().setSettings(settings);
        QCOMPARE(session.record().players.second.name, "perfect");
    }

    void aClockFollowsTheMovesPlayed() {
        Record record = *read("clock: 60+2\nturn ms: 1500", "A1 @50s\nB1 @50s\nA2 @10.5s\nB2 @1s");
        QCOMPARE(timeLeft(record, Seat::First), 51'500ms);
        QCOMPARE(timeLeft(record, Seat::Second), 61s);
        GameSession session(morpion::kind(), twoFriends());
        session.setOnShow(false);
        session.local().resume(record);
        QCOMPARE(session.controller().timeOnClock(Seat::First), 50s);
        QVERIFY(play(session, "C3"));
        QCOMPARE(session.controller().timeOnClock(Seat::First), 52s);
        session.commands().undo();
        QCOMPARE(session.controller().timeOnClock(Seat::First), 51'500ms);
    }

    void aBadClockScoreOrSetIsNamed() {
        for (const char* clock : {"0+5", "5+x", "-1", "99999+0", "60+999", "ten"})
            QVERIFY2(errorOf(read(std::string("clock: ") + clock, "")).contains("is not a clock"),
                     clock);
        for (const char* line : {"turn ms: -1", "score: 3", "score: 1-99999999", "set: game 3"})
            QVERIFY2(errorOf(read(line, "")).startsWith("Line 3"), line);
    }

    void aHumanLosesOnTimeButNotBeforeBothHaveMovedNorOutOfSight() {
        GameSession session(morpion::kind(), twoFriends({TimeControl{1s, 0s}}));
        QVERIFY(play(session, "A1") && !session.controller().isClockRunning());
        QVERIFY(play(session, "B1") && session.controller().isClockRunning());
        session.setOnShow(false);
        QVERIFY(!session.controller().isClockRunning());
        session.setOnShow(true);
        QTRY_COMPARE_WITH_TIMEOUT(session.tree().endReason(), "time", patience);
        QCOMPARE(session.tree().outcome(), Outcome::SecondWins);
        QCOMPARE(session.controller().timeOnClock(Seat::First), 0s);
    }

    void theTimeSpentReachesTheRecordWhileTheClockRuns() {
        GameSession session(morpion::kind(), twoFriends({TimeControl()}));
        QVERIFY(play(session, "A1 B1"));
        QSignalSpy saves(&session.controller(), &GameController::clockChanged);
        QVERIFY(saves.wait(patience));
        QVERIFY(session.record().turnTime >= 1s);
    }

    // To the program, a suspension is a stretch in which its event loop does not run.
    void timeAsleepIsChargedToNobody() {
        GameKind kind = morpion::kind();
        kind.strategies["medium"] = [](const Position& /*position*/,
                                       const MoveRequest& /*request*/) { return "C3"; };
        GameSession session(kind, GameSettings::defaultsFor(kind));
        session.local().setReplyDelay({});
        session.local().resume(*parseRecord("Quadrille record 2\ngame: morpion\nsecond: computer "
                                            "medium\nclock: 2+0\nmoves:\nA1\nB1\nend\n",
                                            {&kind}));
        std::this_thread::sleep_for(2100ms);
        QCoreApplication::processEvents();
        QVERIFY(play(session, "A2"));
        std::this_thread::sleep_for(2100ms);
        QTRY_COMPARE_WITH_TIMEOUT(session.tree().ply(), 4U, patience);
        QCOMPARE(session.tree().endReason(), "");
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
        GameSession session(kind, GameSettings::defaultsFor(kind));
        session.local().resume(std::move(record));
        QTRY_COMPARE_WITH_TIMEOUT(session.tree().endReason(), "time", patience);
        QCOMPARE(heard, 5ms);
        QCOMPARE(session.tree().outcome(), Outcome::FirstWins);
    }
};

QTEST_GUILESS_MAIN(MatchTest)
#include "tst_match.moc"
