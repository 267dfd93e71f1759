#include "core/base/strings.h"
#include "tests/support/games.h"
#include "tests/support/headless_app.h"

#include <QTest>

#include <deque>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

namespace {

/// One side, with the events that it has made and the other has not yet had.
struct Peer {
    Peer(const GameTree& empty, bool isHost, const MatchTerms& terms)
        : table("id", networkRecord(empty, isHost ? Seat::First : Seat::Second, {}, "", terms), {},
                cli::gameKinds(), true) {
        QObject::connect(&table, &RemoteTable::eventMade,
                         [this](const Event& event) { outbox.push_back(event); });
    }

    Status deliverTo(Peer& other) {
        const Event event = outbox.front();
        outbox.pop_front();
        return other.table.receive(event);
    }

    RemoteTable table;
    std::deque<Event> outbox;
};

struct Pair {
    explicit Pair(const std::string& id, const OptionValues& options = {},
                  const MatchTerms& terms = {})
        : host(*GameTree::start(**findGame(cli::gameKinds(), id), options), true, terms),
          guest(host.table.tree(), false, terms) {}

    QString deliverAll() {
        while (!host.outbox.empty() || !guest.outbox.empty())
            if (const Status taken =
                    host.outbox.empty() ? guest.deliverTo(host) : host.deliverTo(guest);
                !taken)
                return errorOf(taken);
        return {};
    }

    bool playAll(std::string_view moves) {
        return std::ranges::all_of(words(moves), [this](std::string_view move) {
            return (host.table.isHumanToMove() ? host : guest).table.play(move) &&
                   deliverAll().isEmpty();
        });
    }

    Peer host;
    Peer guest;
};

OptionValues smallSea() {
    return {{rulesKey, "custom"}, {"rows", "5"}, {"columns", "5"}, {"fleet", "2"}};
}

} // namespace

class RemoteTableTest : public QObject {
    Q_OBJECT

    /// As if the peer had stayed away for too long.
    static void claimIfWaiting(RemoteTable& table) {
        auto* wait = table.clock().findChild<Stopwatch*>();
        if (wait->isRunning())
            emit wait->limitReached();
        table.claim();
    }

    /// The same table after its program has been closed for that long.
    static std::unique_ptr<RemoteTable> afterAbsence(const RemoteTable& table,
                                                     std::chrono::milliseconds away) {
        RemoteTable::State state = table.state();
        state.absence.lastSeen -= away.count();
        return std::make_unique<RemoteTable>("id", table.record(), state, cli::gameKinds(), true);
    }

    static void actAtRandom(Peer& end, Random& random) {
        Table& table = end.table;
        const int action = random.below(40);
        if (action == 0)
            table.resign();
        else if (action == 1)
            table.loseOnTime();
        else if (action < 5)
            table.undo();
        else if (action < 12)
            end.table.answerUndo(action % 2 == 0);
        else if (action < 18)
            table.newGame();
        else if (action == 18)
            end.table.offer(GameSetup::of(table.tree(), {TimeControl{std::chrono::hours(2)}}));
        else if (action == 19 && random.chance(0.3))
            claimIfWaiting(end.table);
        else
            playIfDue(table, random);
    }

private slots:
    void howeverEventsCrossBothSidesAgree() {
        Random random(1);
        OptionValues extraShots = smallSea();
        extraShots["extra-shot"] = "yes";
        OptionValues salvos = smallSea();
        salvos["salvo"] = "yes";
        salvos["fleet"] = "2,2,1";
        for (const auto& [game, options] : std::vector<std::pair<std::string, OptionValues>>{
                 {"morpion", {}},
                 {"naval", smallSea()},
                 {"naval", extraShots},
                 {"naval", salvos},
                 {"naval", {{rulesKey, "small"}, {"islands", "yes"}}},
                 {"pente", {{rulesKey, "d-pente"}}}}) {
            Pair pair(game, options, {TimeControl{std::chrono::hours(1)}, true});
            for (int turn = 1; turn <= 6000; ++turn) {
                const auto [one, other] = random.chance(0.5) ? std::tie(pair.host, pair.guest)
                                                             : std::tie(pair.guest, pair.host);
                if (!one.outbox.empty() && random.chance(0.5))
                    QCOMPARE(errorOf(one.deliverTo(other)), "");
                else
                    actAtRandom(one, random);
                if (turn % 25 != 0)
                    continue;
                QCOMPARE(pair.deliverAll(), "");
                const GameTree& hosts = pair.host.table.tree();
                const GameTree& guests = pair.guest.table.tree();
                QVERIFY(!pair.host.table.cheating() && !pair.guest.table.cheating());
                QCOMPARE(termsOf(pair.host.table.record()), termsOf(pair.guest.table.record()));
                // Until both fleets are placed, each side has its own alone.
                if (pair.host.table.awaitsSeal() || pair.guest.table.awaitsSeal())
                    continue;
                QCOMPARE(std::pair(hosts.ply(), hosts.outcome()),
                         std::pair(guests.ply(), guests.outcome()));
                for (const Seat seat : bothSeats) {
                    QCOMPARE(timeLeft(pair.host.table.record(), seat),
                             timeLeft(pair.guest.table.record(), seat));
                    QCOMPARE(winsOf(pair.host.table.record(), seat),
                             winsOf(pair.guest.table.record(), seat));
                }
                QVERIFY((game == "naval" && !hosts.isOver()) || hosts.moves() == guests.moves());
            }
        }
    }

    void eachSideKeepsItsOwnClockAndConcedesOnTime() {
        using namespace std::chrono_literals;
        Pair pair("morpion", {}, {TimeControl{1s, 0s}});
        QVERIFY(pair.playAll("A1 B1"));
        QTRY_VERIFY_WITH_TIMEOUT(pair.host.table.tree().isOver(), 60'000);
        QVERIFY(!pair.guest.table.tree().isOver());
        QCOMPARE(pair.deliverAll(), "");
        QCOMPARE(pair.guest.table.tree().endReason(), "time");
        QCOMPARE(pair.guest.table.tree().outcome(), Outcome::SecondWins);
    }

    void aWinCanBeClaimedFromAPeerWhoStaysAway() {
        using namespace std::chrono_literals;
        // The peer owes a move, the answer to a shot, or the answer to a question.
        for (const std::string_view owed : {"move", "shot", "undo"}) {
            Pair pair("naval", smallSea(), {TimeControl{600s, 0s}});
            RemoteTable& table = pair.host.table;
            QVERIFY(pair.playAll(owed == "move" ? "A1-A2 C3-D3 C3" : "A1-A2 C3-D3 C3 E5"));
            table.claim();
            QVERIFY(!table.tree().isOver());
            table.clock().setGrace(-600s);
            table.clock().endWait();
            if (owed == "undo")
                table.undo();
            else
                QCOMPARE(static_cast<bool>(table.play("E1")), owed == "shot");
            QTRY_VERIFY_WITH_TIMEOUT(table.canClaim(), 60'000);
            QVERIFY(!table.controller().isClockRunning());
            table.claim();
            QCOMPARE(pair.deliverAll(), "");
            QCOMPARE(pair.guest.table.tree().endReason(), "time");
            QCOMPARE(pair.guest.table.tree().outcome(), Outcome::FirstWins);
            QCOMPARE(pair.guest.table.tree().moves(), table.tree().moves());
        }
    }

    void aMoveThatComesWithinTheGraceStands() {
        using namespace std::chrono_literals;
        Pair pair("morpion", {}, {TimeControl{1s, 0s}});
        QVERIFY(pair.playAll("A1 B1") && pair.host.table.play("B2"));
        QTRY_VERIFY_WITH_TIMEOUT(pair.guest.table.controller().timeOnClock(Seat::First) == 0s,
                                 60'000);
        QVERIFY(!pair.guest.table.canClaim());
        QCOMPARE(pair.deliverAll(), "");
        QVERIFY(pair.guest.table.isHumanToMove());
    }

    void timeAwayIsChargedBeyondOneMinuteAGame() {
        using namespace std::chrono_literals;
        Pair pair("morpion", {}, {TimeControl{600s, 0s}});
        QVERIFY(pair.playAll("A1 B1"));
        const auto secondsLeft = [](const RemoteTable& table) {
            return std::chrono::ceil<std::chrono::duration<int, std::ratio<20>>>(
                       table.controller().timeOnClock(Seat::First))
                       .count() *
                   20;
        };
        const auto once = afterAbsence(pair.host.table, 40s);
        QCOMPARE(secondsLeft(*once), 600);
        const auto twice = afterAbsence(*once, 120s);
        QCOMPARE(secondsLeft(*twice), 500);
        const auto gone = afterAbsence(*twice, 1h);
        QVERIFY(!gone->play("B2"));
        QCOMPARE(gone->tree().endReason(), "time");
        QVERIFY(!afterAbsence(pair.guest.table, 1h)->canClaim());
    }

    void bothPlaceTheirFleetsAtOnce() {
        for (const bool isGuestFirst : {false, true}) {
            Pair pair("naval", smallSea(), {TimeControl()});
            Peer& quick = isGuestFirst ? pair.guest : pair.host;
            Peer& slow = isGuestFirst ? pair.host : pair.guest;
            slow.table.controller().setDraft("C3-D3");
            QVERIFY(!quick.table.play("A1-A3") && !quick.table.play("sealed") &&
                    quick.table.play("A1-A2"));
            QCOMPARE(pair.deliverAll(), "");
            QVERIFY(!quick.table.isHumanToMove() && !quick.table.controller().isClockRunning());
            QCOMPARE(slow.table.record().draft, "C3-D3");
            QVERIFY(slow.table.play("C3-D3"));
            QCOMPARE(pair.deliverAll(), "");
            QVERIFY(pair.playAll("E5 E5"));
        }
    }

    void aTimedMoveMustSayHowLongItTook() {
        using namespace std::chrono_literals;
        Pair pair("morpion", {}, {TimeControl{600s, 5s}});
        QVERIFY(pair.playAll("A1 B1"));
        event::Move move{"B2"};
        QVERIFY(!pair.guest.table.receive(move));
        move.time = 20s;
        QVERIFY(pair.guest.table.receive(move));
        QCOMPARE(pair.guest.table.controller().timeOnClock(Seat::First), 585s);
    }

    void aFleetStaysHomeUntilTheEnd() {
        Pair pair("naval", smallSea());
        QVERIFY(pair.playAll("A1-A2 C3-D3 C3 E5"));
        QCOMPARE(join(pair.host.table.tree().moves(), " "), "A1-A2 sealed C3=hit E5");
        QCOMPARE(join(pair.guest.table.tree().moves(), " "), "sealed C3-D3 C3 E5=miss");
        QCOMPARE(errorOf(parseRecord(formatRecord(pair.host.table.record()), cli::gameKinds())),
                 "");
        QVERIFY(pair.playAll("D3"));
        QCOMPARE(join(pair.guest.table.tree().moves(), " "), "A1-A2 C3-D3 C3 E5 D3");
    }

    void aLieForfeitsTheGame() {
        // The guest seals one fleet, answers "miss" on C3, wins, and shows a fleet.
        const auto lieOf = [](const std::string& sealed, const std::string& shown) {
            Pair pair("naval", smallSea());
            Peer& host = pair.host;
            const QString salt = randomSalt();
            const auto hear = [&](const Event& event) {
                return static_cast<bool>(host.table.receive(event));
            };
            const auto move = [](const QString& text) { return event::Move{text.toStdString()}; };
            const event::Answer miss{"miss"};
            const bool isPlayed =
                host.table.play("A1-A2") && hear(move(sealOf(Seat::Second, salt, sealed))) &&
                host.table.play("C3") && hear(miss) && hear(move("A1")) && host.table.play("E5") &&
                hear(miss) && hear(move("A2")) && hear(event::Reveal{shown, salt});
            const bool isForfeit = host.table.tree().outcome() == Outcome::FirstWins &&
                                   host.table.tree().endReason() == "forfeit";
            return isPlayed && isForfeit == host.table.cheating().has_value()
                       ? host.table.cheating().value_or(Text()).english()
                       : "?";
        };
        QCOMPARE(lieOf("A4-A5", "A4-A5"), "");
        QCOMPARE(lieOf("C3-D3", "C3-D3"), "The answer to the shot at C3 was false.");
        QCOMPARE(lieOf("C3-D3", "A4-A5"),
                 "The fleet that was shown is not the one that was sealed.");
        QCOMPARE(lieOf("sealed", "sealed"), "The fleet was not shown.");
        QVERIFY(lieOf("A5-A5", "A5-A5").size() > 1);
    }

    void anImpossibleAnswerForfeitsAtOnce() {
        Pair pair("naval", smallSea());
        QVERIFY(pair.playAll("A1-A2 C3-D3") && pair.host.table.play("C3"));
        QVERIFY(pair.host.table.receive(event::Answer{"A1-A2"}));
        QVERIFY(pair.host.table.cheating() &&
                pair.host.table.tree().outcome() == Outcome::FirstWins);
    }

    void aFinishedGameCannotBeResignedAway() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("A3 A2 B3 B2 C3"));
        for (const int after : {5, 3, 1})
            QVERIFY(!pair.host.table.receive(event::Resignation{after}));
        QCOMPARE(pair.host.table.tree().moves().size(), 5U);
    }

    void whatIsIllegalOrOutOfTurnChangesNothing() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("B2"));
        const auto saved = [&] {
            return SavedTable{.id = "0",
                              .keys = {true, {}, {}},
                              .record = pair.host.table.record(),
                              .state = pair.host.table.state()}
                .toJson();
        };
        const QJsonObject before = saved();
        for (const Event& event :
             std::vector<Event>{event::Move{"B2"}, event::Move{}, event::Answer{"hit"},
                                event::UndoAnswer{true}, event::Resignation{9}, event::Claim{1},
                                event::Rematch{}, event::Reveal{}, event::Chat{}})
            QVERIFY2(!pair.host.table.receive(event),
                     qPrintable(toJson(event).value("type").toString()));
        QCOMPARE(saved(), before);
        QCOMPARE(errorOf(pair.guest.table.receive(event::Move{"A1"})), "It acted out of turn.");
    }
};

QTEST_GUILESS_MAIN(RemoteTableTest)
#include "tst_remote_table.moc"
