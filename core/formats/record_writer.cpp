#include "core/formats/record_text.h"
#include "core/formats/tree_text.h"

#include <algorithm>
#include <sstream>

namespace quadrille {
namespace {

std::string formatPlayer(const PlayerInfo& player) {
    constexpr std::array kinds{"human", "computer", "remote", "engine"};
    return kinds.at(static_cast<std::size_t>(player.kind)) +
           (player.name.empty() ? "" : ' ' + player.name);
}

} // namespace

std::string formatRecord(const Record& record) {
    const GameTree& tree = record.tree;
    std::ostringstream out;
    const auto write = [&](std::string_view key, std::string_view value) {
        if (!trimmed(onOneLine(value)).empty())
            out << onOneLine(key) << ": " << onOneLine(value) << '\n';
    };

    out << "Quadrille record " << recordFormatVersion << '\n';
    write("game", tree.kind().id);
    for (const Option& option : tree.kind().options) {
        const std::string& value = tree.options().at(option.key);
        if (option.key == rulesKey ||
            (value != option.defaultValue && option.appliesWith(tree.options())))
            write(option.key, value);
    }
    write("setup", tree.setUp());
    write("id", record.id);
    write("started", record.started);
    for (const Seat seat : bothSeats) {
        write(seatWord(seat), formatPlayer(record.players[seat]));
        write(std::string(seatWord(seat)) + " profile", record.players[seat].profile);
    }
    write("player one", seatWord(record.playerOne));
    write("assisted", record.assisted ? "yes" : "no");
    write("practice", record.practice ? "yes" : "");
    write("imported", record.imported ? "yes" : "");
    write("hints", record.hintsFor ? seatWord(*record.hintsFor) : "");
    write("clock", record.clock ? record.clock->format() : "");
    write("turn ms", record.turnTime.count() > 0 ? std::to_string(record.turnTime.count()) : "");
    if (const auto& [first, second] = record.earlierWins; first + second > 0)
        write("score", std::to_string(first) + '-' + std::to_string(second));
    write("draws", record.earlierDraws > 0 ? std::to_string(record.earlierDraws) : "");
    write("set", record.gameOfSet > 0 ? "game " + std::to_string(record.gameOfSet) : "");
    for (auto [name, value] : record.tags) {
        std::ranges::replace(name, ':', ' ');
        write("tag " + (trimmed(onOneLine(name)).empty() ? "?" : name), value);
    }
    write("draft", record.draft);
    write("result", scoreOf(tree.outcome()));
    write("reason", tree.endReason());
    out << "moves:\n";
    writeTree(out, tree);
    out << "end\n";
    return out.str();
}

} // namespace quadrille
