#include "tests/fuzz/targets.h"

#include "app/cli/command_line.h"
#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/record_text.h"
#include "core/import/record_import.h"
#include "core/lines/records/stones.h"
#include "core/net/protocol/link.h"
#include "core/net/relay/relay_client.h"
#include "core/net/session.h"
#include "core/pente/pattern_table.h"

#include <QHostAddress>
#include <QJsonDocument>

#include <sstream>

namespace quadrille::test {
namespace {

void require(bool promise, const char* what) {
    if (!promise)
        qFatal("Broken promise: %s", what);
}

void checkGame(const ReadResult& read) {
    require(read.record || read.fault, "a game or a reason");
    if (!read.record)
        return;
    const GameTree& tree = read.record->tree;
    const auto saved = parseRecord(formatRecord(*read.record), cli::gameKinds());
    require(saved && saved->tree.moves() == tree.moves() && saved->tree.size() == tree.size(),
            "what opens can be saved");

    int count = 0;
    const auto comesBack = [&](const FoundGame& game) {
        const ReadResult back = game.read();
        require(!back.fault, "what is exported opens");
        const lines::State again = lines::boardOf(back.record->tree);
        const lines::State written = lines::boardOf(tree);
        require(std::tie(again.moves, again.stones, again.captured, again.toMove) ==
                    std::tie(written.moves, written.stones, written.captured, written.toMove),
                "what is exported comes back");
        return ++count > 0;
    };
    for (const FileFormat& format : exportFormatsOf(tree))
        if (const auto exported = format.write(*read.record))
            require(findGames(QByteArray::fromStdString(exported->text), {{cli::gameKinds()}},
                              comesBack) &&
                        std::exchange(count, 0) == 1,
                    "an export is one game");
}

void readRecords(std::string_view bytes) {
    const GameList games = cli::gameKinds();
    std::ignore = findGames(QByteArrayView(bytes).toByteArray(), {{games}, {{}, true}},
                            [](const FoundGame& game) {
                                const ReadResult read = game.read();
                                checkGame(read);
                                return true;
                            });
    std::ignore = pente::parsePatternTable(bytes);
}

void talkTo(const char* call, std::string_view bytes) {
    std::istringstream in{std::string(bytes)};
    std::ostringstream out;
    require(cli::run(QString(call).split(' '), {in, out, out}) == cli::ExitStatus::Success,
            "an engine outlives its input");
}

QByteArrayList byteLinesOf(std::string_view bytes) {
    return QByteArrayView(bytes).toByteArray().split('\n');
}

/// Each line is an event for a host of each game, which plays on whenever it can.
void hearMessages(std::string_view bytes) {
    for (const GameKind* kind : cli::gameKinds()) {
        net::SavedTable saved =
            net::SavedTable::forHost(*GameTree::start(*kind), {TimeControl()}, {}, {});
        net::RemoteTable table("id", saved.record, {}, cli::gameKinds(), true);
        const auto describe = [&] {
            saved.record = table.record();
            saved.record.turnTime = {};
            saved.state = table.state();
            return saved.toJson();
        };
        for (const QByteArray& line : byteLinesOf(bytes)) {
            if (const Position& position = table.tree().position();
                table.isHumanToMove() && position.toMove() == table.own())
                require(static_cast<bool>(
                            table.play(kind->strategies.at(kind->levels[1].id)(position, {}))),
                        "the host can move");
            table.answerUndo(true);
            table.newGame();
            const QJsonObject before = describe();
            const auto event = net::eventFromJson(QJsonDocument::fromJson(line).object());
            require(!event || table.receive(*event) || describe() == before,
                    "a refused event changes nothing");
        }
        require(static_cast<bool>(net::SavedTable::fromJson(describe(), cli::gameKinds())),
                "the table can be saved");
    }
}

/// The bytes go to a host as they are. Then each line does, sealed by its guest.
void openEnvelopes(std::string_view bytes) {
    Tables tables;
    net::Session host(
        net::SavedTable::forHost(*GameTree::start(*cli::gameKinds().at(1)), {}, {}, {}), tables,
        cli::gameKinds());
    const net::Channel guest({.isHost = false,
                              .secret = host.invitation().secret,
                              .peerKey = host.invitation().hostKey});
    const QByteArray raw = QByteArrayView(bytes).toByteArray();
    const QByteArray genuine = guest.seal("{}");
    for (const QByteArray& forged :
         {raw, QByteArray(genuine.left(2) + raw), QByteArray(genuine + raw + '!')})
        require(!host.receive(forged).isFromPeer && !host.channel().hasPeer(),
                "a forgery changes nothing");
    for (const QByteArray& line : byteLinesOf(bytes)) {
        std::ignore = host.table().play("B2");
        host.receive(guest.seal(line));
        require(host.parcel().envelope.size() <= net::maxEnvelopeBytes,
                "an answer fits its envelope");
    }
    require(static_cast<bool>(net::SavedTable::fromJson(host.saved().toJson(), cli::gameKinds())),
            "the table can be saved");
}

/// The bytes are pasted text, and then what a link holds.
void readInvitation(std::string_view bytes) {
    const QByteArray raw = QByteArrayView(bytes).toByteArray();
    for (const auto& invitation :
         {net::Invitation::find(QString::fromUtf8(raw)), net::Invitation::decode(raw)}) {
        if (!invitation)
            continue;
        for (const QUrl& relay : invitation->relays)
            require(relay.scheme() == "wss" || relay.host() == "localhost" ||
                        QHostAddress(relay.host()).isLoopback(),
                    "a relay is encrypted, or on this machine");
        const auto table = net::SavedTable::forGuest(
            *invitation, cli::gameKinds(), {}, {true, invitation->relays, invitation->addresses});
        require(!table || net::SavedTable::fromJson(table->toJson(), cli::gameKinds()),
                "the table can be saved");
    }
}

/// Each line is a message from a relay, with ID for the id of the post that awaits its verdict.
void hearRelay(std::string_view bytes) {
    static const auto post =
        net::NostrEvent::sign(QByteArray(net::keyBytes, 1), "label", "content", 1);
    net::RelayClient client;
    client.subscribe("table", {post.author()});
    client.post("table", post, {});
    net::RelayClient::Time now{};
    for (QByteArray line : byteLinesOf(bytes)) {
        int sent = 0;
        while (client.takeOutput(now))
            require(++sent <= 2, "no message sets off a flood");
        require(client.nextOutputTime() > now, "a post that is not settled is not given up");
        line.replace("ID", post.id().toLatin1()).replace("KEY", post.author().toLatin1());
        require(!client.receive(line, now).event, "no event is taken without its signature");
        now += std::chrono::seconds(line.size());
    }
}

/// Each line is what someone else's engine says, for both seats of a game.
void hearAnswers(std::string_view bytes) {
    for (const GameKind* kind : cli::gameKinds())
        for (const Choice& rules : kind->options.front().choices) {
            GameTree tree = *GameTree::start(*kind, {{rulesKey, rules.id}});
            const PerSeat<std::shared_ptr<EngineClient>> clients{kind->engines->createClient(),
                                                                 kind->engines->createClient()};
            const std::vector<std::string_view> lines = linesOf(bytes);
            for (auto line = lines.begin(); !tree.isOver() && line != lines.end();) {
                EngineClient& client = *clients[tree.position().toMove()];
                if (!client.canReach(tree.position()))
                    client.restart();
                Result<EngineClient::Step> step = client.requestMove(tree.position(), {});
                while (step && !step->move && line != lines.end())
                    step = client.readLine(*line++);
                if (!step || !step->move || !tree.play(*step->move))
                    client.restart();
            }
        }
}

} // namespace

const std::map<std::string, void (*)(std::string_view)>& fuzzTargets() {
    static const std::map<std::string, void (*)(std::string_view)> targets{
        {"records", readRecords},
        {"messages", hearMessages},
        {"envelopes", openEnvelopes},
        {"invitations", readInvitation},
        {"relays", hearRelay},
        {"gomocup",
         [](std::string_view bytes) {
             talkTo("cli engine pente --level amateur --rules o-pente --seed 1", bytes);
             talkTo("cli engine pente --level pupil --rules swap2 --seed 1", bytes);
             talkTo("cli engine morpion --level medium --seed 1", bytes);
             talkTo("cli engine morpion --level pupil --rules ultimate --seed 1", bytes);
         }},
        {"answers", hearAnswers},
        {"naval", [](std::string_view bytes) {
             talkTo("cli engine naval --level admiral --seed 1", bytes);
             talkTo("cli engine naval --level bosun --seed 1", bytes);
         }}};
    return targets;
}

} // namespace quadrille::test
