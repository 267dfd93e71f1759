#include "core/base/strings.h"
#include "core/net/duel.h"
#include "core/net/sealing.h"
#include "tests/support/games.h"

#include <QTest>

#include <deque>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

namespace {

/// One side, with the events that it has made and the other has not yet had.
struct End {
    End(const Match& empty, bool isHost)
        : table(empty.kind(), Setup::defaultsFor(empty.kind())),
          duel(table, empty, isHost, "", "") {
        QObject::connect(&duel, &Duel::eventMade,
                         [this](const Message& event) { posted.push_back(event); });
    }

    Status deliverTo(End& other) {
        const Message event = posted.front();
        posted.pop_front();
        return other.duel.receive(event);
    }

    GameTable table;
    Duel duel;
    std::deque<Message> posted;
};

struct Pair {
    explicit Pair(const std::string& game, const OptionValues& options = {})
        : host(*Match::start(**findGame(cli::gameKinds(), game), options), true),
          guest(host.table.match(), false) {}

    QString settle() {
        while (!host.posted.empty() || !guest.posted.empty())
            if (const Status taken =
                    host.posted.empty() ? guest.deliverTo(host) : host.deliverTo(guest);
                !taken)
                return refusal(taken);
        return {};
    }

    bool playAll(std::string_view moves) {
        return std::ranges::all_of(words(moves), [this](std::string_view move) {
            return (host.table.isHumanToMove() ? host : guest).table.play(move) &&
                   settle().isEmpty();
        });
    }

    End host;
    End guest;
};

OptionValues smallSea() {
    return {{rulesKey, "custom"}, {"rows", "5"}, {"columns", "5"}, {"fleet", "2"}};
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

    static void actAtRandom(End& end, Random& random) {
        GameTable& table = end.table;
        const Position& position = table.match().position();
        const int action = random.below(40);
        if (action == 0)
            table.resign();
        else if (action < 5)
            table.undo();
        else if (action < 12)
            end.duel.answerUndo(action % 2 == 0);
        else if (action < 18)
            table.newGame();
        else if (table.isHumanToMove())
            QVERIFY(table.play(table.kind().players.at(table.kind().levels[1].id)(
                position.view(position.toMove()), {random.next()})));
    }

private slots:
    void howeverEventsCrossBothSidesAgree() {
        Random random(1);
        OptionValues extraShots = smallSea();
        extraShots["extra-shot"] = "yes";
        for (const auto& [game, options] : std::vector<std::pair<std::string, OptionValues>>{
                 {"morpion", {}},
                 {"naval", smallSea()},
                 {"naval", extraShots},
                 {"pente", {{rulesKey, "d-pente"}}}}) {
            Pair pair(game, options);
            for (int turn = 1; turn <= 6000; ++turn) {
                const auto [one, other] = random.chance(0.5) ? std::tie(pair.host, pair.guest)
                                                             : std::tie(pair.guest, pair.host);
                if (!one.posted.empty() && random.chance(0.5))
                    QCOMPARE(refusal(one.deliverTo(other)), "");
                else
                    actAtRandom(one, random);
                if (turn % 25 != 0)
                    continue;
                QCOMPARE(pair.settle(), "");
                const Match& hosts = pair.host.table.match();
                const Match& guests = pair.guest.table.match();
                QVERIFY(!pair.host.duel.lie() && !pair.guest.duel.lie());
                QCOMPARE(std::pair(hosts.steps().size(), hosts.outcome()),
                         std::pair(guests.steps().size(), guests.outcome()));
                QVERIFY((game == "naval" && !hosts.isOver()) || hosts.moves() == guests.moves());
            }
        }
    }

    void aFleetStaysHomeUntilTheEnd() {
        Pair pair("naval", smallSea());
        QVERIFY(pair.playAll("A1-A2 C3-D3 C3 E5"));
        QCOMPARE(join(pair.host.table.match().moves(), " "), "A1-A2 sealed C3=hit E5");
        QCOMPARE(join(pair.guest.table.match().moves(), " "), "sealed C3-D3 C3 E5=miss");
        QCOMPARE(refusal(parseRecord(formatRecord(pair.host.table.record()), cli::gameKinds())),
                 "");
        QVERIFY(pair.playAll("D3"));
        QCOMPARE(join(pair.guest.table.match().moves(), " "), "A1-A2 C3-D3 C3 E5 D3");
    }

    void aLieForfeitsTheGame() {
        // The guest seals one fleet, answers "miss" on C3, wins, and shows a fleet.
        const auto lieOf = [](const std::string& sealed, const std::string& shown) {
            Pair pair("naval", smallSea());
            End& host = pair.host;
            const QString salt = randomKey();
            const auto hear = [&](const Message& event) {
                return static_cast<bool>(host.duel.receive(event));
            };
            const auto move = [](const QString& text) {
                return Message{{"type", "move"}, {"move", text}};
            };
            const Message miss{{"type", "answer"}, {"answer", "miss"}};
            const bool isPlayed =
                host.table.play("A1-A2") && hear(move(sealOf(Side::Second, salt, sealed))) &&
                host.table.play("C3") && hear(miss) && hear(move("A1")) && host.table.play("E5") &&
                hear(miss) && hear(move("A2")) &&
                hear({{"type", "reveal"}, {"salt", salt}, {"move", shown.c_str()}});
            const bool isForfeit = host.table.match().outcome() == Outcome::FirstWins;
            return isPlayed && isForfeit == host.duel.lie().has_value()
                       ? host.duel.lie().value_or(Text()).english()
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
        QVERIFY(pair.host.duel.receive({{"type", "answer"}, {"answer", "A1-A2"}}));
        QVERIFY(pair.host.duel.lie() && pair.host.table.match().outcome() == Outcome::FirstWins);
    }

    void aFinishedGameCannotBeResignedAway() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("A3 A2 B3 B2 C3"));
        for (const int after : {5, 3, 1})
            QVERIFY(!pair.host.duel.receive({{"type", "resign"}, {"after", after}}));
        QCOMPARE(pair.host.table.match().moves().size(), 5U);
    }

    void whatIsIllegalOrOutOfTurnChangesNothing() {
        Pair pair("morpion");
        QVERIFY(pair.playAll("B2"));
        const QJsonObject before = pair.host.duel.save();
        for (const Message& event : {Message{{"type", "move"}, {"move", "B2"}},
                                     {{"type", "move"}, {"move", 7}},
                                     {{"type", "answer"}, {"answer", "hit"}},
                                     {{"type", "undo"}, {"agreed", true}},
                                     {{"type", "resign"}, {"after", 9}},
                                     Message{{"type", "rematch"}},
                                     Message{{"type", "reveal"}},
                                     Message{{"type", "chat"}},
                                     Message{{"type", "dance"}}})
            QVERIFY2(!pair.host.duel.receive(event), encode(event));
        QCOMPARE(pair.host.duel.save(), before);
        QCOMPARE(refusal(pair.guest.duel.receive({{"type", "move"}, {"move", "A1"}})),
                 "It acted out of turn.");
    }
};

QTEST_GUILESS_MAIN(DuelTest)
#include "tst_duel.moc"
