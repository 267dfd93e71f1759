#include "tests/fuzz/targets.h"

#include "app/cli/command_line.h"
#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/record_text.h"
#include "core/import/record_import.h"
#include "core/lines/records/stones.h"
#include "core/net/saved_game.h"
#include "core/pente/pattern_table.h"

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

/// Each message goes to a host of each game, which plays on whenever it can.
void hearMessages(std::string_view bytes) {
    for (const GameKind* kind : cli::gameKinds()) {
        net::RemoteTable table(
            "id", net::networkRecord(*GameTree::start(*kind), Seat::First, {}, {}), {});
        net::Chat chat;
        const auto saved = [&] {
            return net::SavedGame{table.record(), table.state(), chat.lines()}.toJson();
        };
        net::MessageReader reader;
        reader.feed(QByteArrayView(bytes).toByteArray());
        for (auto next = reader.next(); next && *next; next = reader.next()) {
            if (const Position& position = table.tree().position(); table.isHumanToMove())
                require(static_cast<bool>(
                            table.play(kind->strategies.at(kind->levels[1].id)(position, {}))),
                        "the host can move");
            table.answerUndo(true);
            table.newGame();
            const QJsonObject before = saved();
            require(((**next)["type"] == "chat" ? chat.receive(**next) : table.receive(**next)) ||
                        saved() == before,
                    "a refused message changes nothing");
        }
        require(static_cast<bool>(parseRecord(formatRecord(table.record()), {kind})),
                "the game can be saved");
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
        {"gomocup",
         [](std::string_view bytes) {
             talkTo("cli engine pente --level amateur --rules o-pente --seed 1", bytes);
             talkTo("cli engine pente --level pupil --rules swap2 --seed 1", bytes);
             talkTo("cli engine morpion --level medium --seed 1", bytes);
         }},
        {"answers", hearAnswers},
        {"naval", [](std::string_view bytes) {
             talkTo("cli engine naval --level admiral --seed 1", bytes);
             talkTo("cli engine naval --level bosun --seed 1", bytes);
         }}};
    return targets;
}

} // namespace quadrille::test
