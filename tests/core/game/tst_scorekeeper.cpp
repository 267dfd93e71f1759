#include "core/game/scorekeeper.h"
#include "core/morpion/game.h"
#include "tests/support/games.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::test;

class ScorekeeperTest : public QObject {
    Q_OBJECT

    static PlayerInfo ann() { return PlayerInfo::human("Ann", "a"); }
    static PlayerInfo bob() { return PlayerInfo::human("Bob", "b"); }
    static Record gameAfter(const char* moves,
                            const PlayerInfo& opponent = PlayerInfo::computer("easy")) {
        return {treeAfter(morpion::kind(), moves), {ann(), opponent}};
    }

private slots:
    void onlyAGameAgainstALevelIsRated() {
        QCOMPARE(standingOf(gameAfter("")), Standing::Rated);
        for (const PlayerInfo& other : {bob(), PlayerInfo::remote("Bob"), PlayerInfo::engine("X")})
            QCOMPARE(standingOf(gameAfter("", other)), Standing::Friendly);
    }

    void aGameThatWasRatedBeforeProfilesStaysSo() {
        Record record = gameAfter("A1 B1 A2 B2 A3");
        record.players = {PlayerInfo::human("Ann"), PlayerInfo::human("Bob")};
        QCOMPARE(standingOf(record), Standing::Rated);
        record.players.second.name.clear();
        QCOMPARE(standingOf(record), Standing::Friendly);
    }

    void theWarningAndTheDecisionAgree() {
        for (const char* moves : {"", "B2", "A1 B1 A2 B2 A3"})
            for (const Help help : {Help::Hint, Help::Study})
                for (const PlayerInfo& other : {bob(), PlayerInfo::computer("easy")}) {
                    Record record = gameAfter(moves, other);
                    const bool isWarned = wouldAssist(record, help);
                    Scorekeeper(record).noteHelp(help);
                    QCOMPARE(standingOf(record) == Standing::Assisted, isWarned);
                    QVERIFY(!wouldAssist(record, help));
                }
        QVERIFY(wouldAssist(gameAfter("B2"), Help::Study));
        QVERIFY(!wouldAssist(gameAfter(""), Help::Study));
    }

    void everyWayBackFromAResultLeadsToPractice() {
        const Record finished = gameAfter("A1 B1 A2 B2 A3");
        Record undone = finished;
        Scorekeeper(undone).noteTakeBack();
        Record reopened = gameAfter("A1 B1");
        Scorekeeper(reopened).noteOpenedAgain(finished);
        Record playedOn = gameAfter("A1 B1");
        Scorekeeper(playedOn).notePlayOn(finished, false);
        for (const Record& record : {undone, reopened, playedOn})
            QCOMPARE(standingOf(*parseRecord(formatRecord(record), cli::gameKinds())),
                     Standing::Practice);
    }

    void aSeatStaysWithWhoeverHasMovedFromIt() {
        QVERIFY(mayTakeSeat(gameAfter(""), Seat::First, bob()));
        QVERIFY(!mayTakeSeat(gameAfter("B2"), Seat::First, bob()));
        QVERIFY(mayTakeSeat(gameAfter("B2"), Seat::First, PlayerInfo::human("Anna", "a")));
        QVERIFY(mayTakeSeat(gameAfter("B2", bob()), Seat::Second, PlayerInfo::human("Eve", "e")));
        QVERIFY(!mayTakeSeat(gameAfter("B2", bob()), Seat::Second, ann()));
    }
};

QTEST_GUILESS_MAIN(ScorekeeperTest)
#include "tst_scorekeeper.moc"
