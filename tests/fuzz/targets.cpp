#include "tests/fuzz/targets.h"

#include "app/cli/command_line.h"
#include "app/cli/games.h"
#include "core/import/record_import.h"
#include "core/net/saved_game.h"
#include "core/pente/pattern_table.h"

#include <sstream>

namespace quadrille::test {
namespace {

void require(bool promise, const char* what) {
    if (!promise)
        qFatal("Broken promise: %s", what);
}

void readRecords(std::string_view bytes) {
    const GameList games = cli::gameKinds();
    const auto found = findGamesIn(QByteArrayView(bytes).toByteArray(), games);
    for (const FoundGame& game : found ? *found : FoundGames()) {
        const auto [record, fault] = game.read();
        require(record || fault, "a game or a reason");
        if (!record)
            continue;
        const auto saved = parseRecord(formatRecord(*record), games);
        require(saved && saved->tree.moves() == record->tree.moves() &&
                    saved->tree.size() == record->tree.size(),
                "what opens can be saved");
        if (const auto format = record->tree.kind().foreignFormat.format;
            format != nullptr && record->tree.setUp().empty()) {
            const auto exported = findGamesIn(QByteArray::fromStdString(format(*record)), games);
            require(exported && exported->size() == 1 && !exported->front().read().fault,
                    "what is exported opens");
        }
    }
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
        GameSession session(*kind, {{}, Starter::PlayerOne, {}}, 1);
        net::NetworkGame game(session,
                              net::networkRecord(*GameTree::start(*kind), Seat::First, {}, {}), {});
        net::Chat chat;
        const auto saved = [&] {
            return net::SavedGame{session.record(), game.state(), chat.lines()}.toJson();
        };
        net::MessageReader reader;
        reader.feed(QByteArrayView(bytes).toByteArray());
        for (auto next = reader.next(); next && *next; next = reader.next()) {
            if (const Position& position = session.tree().position();
                session.commands().isHumanToMove())
                require(static_cast<bool>(session.commands().play(
                            kind->strategies.at(kind->levels[1].id)(position, {}))),
                        "the host can move");
            game.answerUndo(true);
            session.commands().newGame();
            const QJsonObject before = saved();
            require(((**next)["type"] == "chat" ? chat.receive(**next) : game.receive(**next)) ||
                        saved() == before,
                    "a refused message changes nothing");
        }
        require(static_cast<bool>(parseRecord(formatRecord(session.record()), {kind})),
                "the game can be saved");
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
             talkTo("cli engine morpion --level perfect --seed 1", bytes);
         }},
        {"naval", [](std::string_view bytes) {
             talkTo("cli engine naval --level admiral --seed 1", bytes);
             talkTo("cli engine naval --level bosun --seed 1", bytes);
         }}};
    return targets;
}

} // namespace quadrille::test
