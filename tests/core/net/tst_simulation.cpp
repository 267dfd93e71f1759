#include "tests/core/net/unreliable_relay.h"
#include "tests/support/games.h"
#include "tests/support/headless_app.h"

#include <QTest>

using namespace quadrille;
using namespace quadrille::net;
using namespace quadrille::test;

namespace {

constexpr std::size_t relayCount = 2;

/// What a kill takes away.
struct Program {
    explicit Program(const QJsonObject& file)
        : session(*SavedTable::fromJson(file, cli::gameKinds()), tables, cli::gameKinds()) {}

    Tables tables;
    Session session;
    std::array<RelayClient, relayCount> clients;
    qsizetype inboxCount = 0;
};

struct Side {
    QJsonObject file;
    std::optional<Program> program = {};
    /// On their way to this side, by a socket or a message.
    std::vector<QByteArray> envelopes = {};
    /// This side's moves and chat lines, once they have been saved.
    std::vector<std::string> moves = {};
    std::size_t chatLines = 0;
    int eventsSeen = 0;
};

/// Two sides and all that can go wrong between them, one random step at a time. It stands in for
/// the Courier, whose sockets and timers cannot be seeded.
class Simulation {
public:
    Simulation(const GameKind& kind, std::uint64_t seed)
        : random_(seed), usesRelays_(seed % 3 != 0), usesDirectWay_(seed % 3 != 1) {
        sides_[0].file = SavedTable::forHost(*GameTree::start(kind), {}, {}, {}).toJson();
        start(0);
        sides_[1].file =
            SavedTable::forGuest(session(0).invitation(), cli::gameKinds(), {}, {})->toJson();
        start(1);
    }

    bool run() {
        constexpr int maxSteps = 2'000'000;
        for (int step = 0; step < maxSteps && !isSettled(); ++step) {
            now_ += std::chrono::milliseconds(random_.below(4000));
            act(random_.below(2));
        }
        return isSettled();
    }

    Session& session(std::size_t who) { return sides_.at(who).program->session; }
    const Side& side(std::size_t who) const { return sides_.at(who); }

    int kills = 0;

private:
    bool isSettled() {
        return std::ranges::all_of(sides_, [](const Side& side) {
            const Session& session = side.program->session;
            return session.isClosed() ||
                   (session.table().tree().isOver() && !session.table().awaitsSecret() &&
                    session.log().unacknowledged().empty());
        });
    }

    void start(std::size_t who) {
        sides_.at(who).program.emplace(sides_.at(who).file);
        for (UnreliableRelay& relay : relays_)
            relay.lines.at(who) = {};
    }

    void act(std::size_t who) {
        const int action = random_.below(200);
        const std::size_t index = random_.below(relayCount);
        UnreliableRelay& relay = relays_.at(index);
        if (action < 1) {
            ++kills;
            start(who);
        } else if (action < 2) {
            relay.lines.at(who) = {};
            sides_.at(who).program->clients.at(index).restart();
        } else if (action < 3) {
            relay.forget();
        } else if (action < 6) {
            relay.mood = static_cast<UnreliableRelay::Mood>(std::min(random_.below(9), 4));
        } else if (action < 9) {
            relay.misbehave(relay.lines.at(who), random_);
        } else if (action < 10 && chatLines_++ < 50) {
            session(who).say("A word");
        } else if (action < 40) {
            playIfDue(session(who).table(), random_);
        } else if (action < 70) {
            flush(who);
        } else if (action < 100) {
            useDirectWay(who);
        } else {
            useRelay(who, index);
        }
    }

    void flush(std::size_t who) {
        Side& side = sides_.at(who);
        Session& own = session(who);
        const Session::Due due = own.takeDue();
        if (due == Session::Due::Nothing)
            return;
        qint64& lastPost = own.route().lastPost;
        lastPost = NostrEvent::timeAfter(lastPost, now_.count() / 1000);
        side.file = own.saved().toJson();
        noteSavedEvents(side);
        const Parcel parcel = own.parcel();
        if (usesRelays_)
            post(*side.program, parcel, due, lastPost);
        if (usesDirectWay_ && due > Session::Due::Save && !parcel.envelope.isEmpty())
            sides_.at(1 - who).envelopes.push_back(history_.emplace_back(parcel.envelope));
    }

    static void noteSavedEvents(Side& side) {
        const Letter& log = side.program->session.log().state();
        for (const Event& event : std::span(log.events).last(log.end() - side.eventsSeen)) {
            if (const auto* move = std::get_if<event::Move>(&event))
                side.moves.push_back(move->move);
            side.chatLines += std::holds_alternative<event::Chat>(event) ? 1 : 0;
        }
        side.eventsSeen = log.end();
    }

    void post(Program& program, const Parcel& parcel, Session::Due due, qint64 time) const {
        const QList<QByteArray> inboxes = program.session.channel().inboxes();
        if (std::exchange(program.inboxCount, inboxes.size()) != inboxes.size()) {
            QStringList authors;
            for (const QByteArray& inbox : inboxes)
                authors << NostrEvent::authorOf(inbox);
            for (RelayClient& client : program.clients)
                client.subscribe("table", authors);
        }
        const bool isDue = due > Session::Due::Save && !parcel.envelope.isEmpty();
        const auto event = isDue ? std::optional(parcel.signedAt(time)) : std::nullopt;
        for (RelayClient& client : program.clients) {
            if (event)
                client.post("table", *event, now_);
            if (program.session.log().unacknowledged().empty())
                client.settle("table");
        }
    }

    // Any envelope may come next, or be lost, or come again, or be one from long ago or the other
    // way.
    void useDirectWay(std::size_t who) {
        std::vector<QByteArray>& waiting = sides_.at(who).envelopes;
        const int fate = random_.below(20);
        if (history_.empty())
            return;
        if (fate < 2) {
            QByteArray envelope = history_.at(random_.below(static_cast<int>(history_.size())));
            if (fate == 0)
                envelope[random_.below(static_cast<int>(envelope.size()))] ^= 1;
            if (session(who).receive(envelope).isFromPeer && fate == 0)
                qFatal("A forged envelope was taken.");
        } else if (!waiting.empty()) {
            const auto next = waiting.begin() + random_.below(static_cast<int>(waiting.size()));
            if (fate > 5)
                session(who).receive(*next);
            if (fate < 17)
                waiting.erase(next);
        } else if (fate == 2) {
            session(who).sendAgain();
        }
    }

    void useRelay(std::size_t who, std::size_t index) {
        UnreliableRelay::Line& line = relays_.at(index).lines.at(who);
        RelayClient& client = sides_.at(who).program->clients.at(index);
        if (!line.toClient.empty()) {
            if (const auto event = client.receive(line.toClient.front(), now_).event)
                session(who).receive(event->content());
            line.toClient.pop_front();
        }
        if (const auto message = client.takeOutput(now_))
            line.toRelay.push_back(*message);
        if (!line.toRelay.empty() && random_.chance(0.8))
            relays_.at(index).serve(line);
    }

    Random random_;
    bool usesRelays_;
    bool usesDirectWay_;
    RelayClient::Time now_ = std::chrono::hours(1);
    std::array<Side, 2> sides_;
    std::array<UnreliableRelay, relayCount> relays_;
    std::vector<QByteArray> history_;
    int chatLines_ = 0;
};

/// Those of one seat, as its events gave them.
std::vector<std::string> movesOf(const RemoteTable& table) {
    std::vector<std::string> moves;
    for (const NodeId id : table.tree().playedLine())
        if (const Node& node = table.tree().node(id); node.seat == table.own())
            moves.push_back(
                table.tree().positionBefore(id)->isSecretPhase()
                    ? sealOf(node.seat, table.state().secrets.ownSalt, node.move).toStdString()
                    : node.move);
    return moves;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void bothRecordsEndTheSameAndNoMoveIsLost_data() {
        QTest::addColumn<QString>("game");
        for (const GameKind* kind : cli::gameKinds())
            QTest::newRow(kind->id.c_str()) << kind->id.c_str();
    }
    void bothRecordsEndTheSameAndNoMoveIsLost() {
        QFETCH(QString, game);
        const GameKind& kind = **findGame(cli::gameKinds(), game.toStdString());
        const int games = qEnvironmentVariable("QUADRILLE_SIMULATED_GAMES", "6").toInt();
        int kills = 0;
        std::size_t moves = 0;
        for (int seed = 1; seed <= games; ++seed) {
            Simulation simulation(kind, seed);
            QVERIFY2(simulation.run(), QByteArray::number(seed));
            const GameTree& tree = simulation.session(0).table().tree();
            QVERIFY2(tree.isOver() && !tree.termination(), QByteArray::number(seed));
            QCOMPARE(simulation.session(1).table().tree().moves(), tree.moves());
            for (const std::size_t who : {0U, 1U}) {
                const Session& session = simulation.session(who);
                QVERIFY(!session.isClosed());
                QCOMPARE(movesOf(session.table()), simulation.side(who).moves);
                QCOMPARE(session.chat().size(),
                         simulation.side(0).chatLines + simulation.side(1).chatLines);
            }
            kills += simulation.kills;
            moves += tree.ply();
        }
        qInfo("%d games, %zu moves, %d kills", games, moves, kills);
        QVERIFY(kills > 0);
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "tst_simulation.moc"
