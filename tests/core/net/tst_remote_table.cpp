#include "core/base/strings.h"
#include "core/net/saved_game.h"
#include "core/net/sealing.h"
#include "tests/support/games.h"

#include <QTest>

#include <deque>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

namespace {

/// One side, with the events that it has made and the other has not yet had.
struct Peer {
    Peer(const GameTree& empty, bool isHost, const MatchTerms& terms)
        : table("id", networkRecord(empty, isHost ? Seat::First : Seat::Second, {}, "", terms),
                {}) {
        table.setConnected(true);
        QObject::connect(&table, &RemoteTable::eventMade,
                         [this](const Message& event) { outbox.push_back(event); });
    }

    Status deliverTo(Peer& other) {
        const Message event = outbox.front();
        outbox.pop_front();
        return other.table.receive(event);
    }

    RemoteTable table;
    std::deque<Message> outbox;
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

    static void actAtRandom(Peer& end, Random& random) {
        Table& table = end.table;
        const Position& position = table.tree().position();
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
        else if (table.isHumanToMove())
            QVERIFY(table.play(
                table.kind().strategies.at(table.kind().levels[1].id)(position, {random.next()})));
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
        pair.host.table.setConnected(false);
        QVERIFY(pair.playAll("A1 B1"));
        QVERIFY(!pair.host.table.controller().isClockRunning());
        pair.host.table.setConnected(true);
        QTRY_VERIFY_WITH_TIMEOUT(pair.host.table.tree().isOver(), 60'000);
        QVERIFY(!pair.guest.table.tree().isOver());
        QCOMPARE(pair.deliverAll(), "");
        QCOMPARE(pair.guest.table.tree().endReason(), "time");
        QCOMPARE(pair.guest.table.tree().outcome(), Outcome::SecondWins);
    }

    void aTimedMoveMustSayHowLongItTook() {
        using namespace std::chrono_literals;
        Pair pair("morpion", {}, {TimeControl{600s, 5s}});
        QVERIFY(pair.playAll("A1 B1"));
        Message move{{"type", "move"}, {"move", "B2"}};
        QVERIFY(!pair.guest.table.receive(move));
        move["ms"] = 20'000;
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
            const QString salt = randomKey();
            const auto hear = [&](const Message& event) {
                return static_cast<bool>(host.table.receive(event));
            };
            const auto move = [](const QString& text) {
                return Message{{"type", "move"}, {"move", text}};
            };
            const Message miss{{"type", "answer"}, {"answer", "miss"}};
            const bool isPlayed =
                host.table.play("A1-A2") && hear(move(sealOf(Seat::Second, salt, sealed))) &&
                host.table.play("C3") && hear(miss) && hear(move("A1")) && host.table.play("E5") &&
                hear(miss) && hear(move("A2")) &&
                hear({{"type", "reveal"}, {"salt", salt}, {"move", shown.c_str()}});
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
        QVERIFY(pair.host.table.receive({{"type", "answer"}, {"answer", "A1-A2"}}));
        QVERIFY(pair.host.table.cheating() &&
                pair.host.table.tree().outcome() == Outcome::FirstWins);
    }

    void aFinishedGameCannotBeResignedAway() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("A3 A2 B3 B2 C3"));
        for (const int after : {5, 3, 1})
            QVERIFY(!pair.host.table.receive({{"type", "resign"}, {"after", after}}));
        QCOMPARE(pair.host.table.tree().moves().size(), 5U);
    }

    void whatIsIllegalOrOutOfTurnChangesNothing() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("B2"));
        const auto saved = [&] {
            return SavedGame{pair.host.table.record(), pair.host.table.state()}.toJson();
        };
        const QJsonObject before = saved();
        for (const Message& event : {Message{{"type", "move"}, {"move", "B2"}},
                                     {{"type", "move"}, {"move", 7}},
                                     {{"type", "answer"}, {"answer", "hit"}},
                                     {{"type", "undo"}, {"agreed", true}},
                                     {{"type", "resign"}, {"after", 9}},
                                     Message{{"type", "rematch"}},
                                     Message{{"type", "reveal"}},
                                     Message{{"type", "chat"}},
                                     Message{{"type", "dance"}}})
            QVERIFY2(!pair.host.table.receive(event), encode(event));
        QCOMPARE(saved(), before);
        QCOMPARE(errorOf(pair.guest.table.receive({{"type", "move"}, {"move", "A1"}})),
                 "It acted out of turn.");
    }
};

QTEST_GUILESS_MAIN(RemoteTableTest)
#include "tst_remote_table.moc"
