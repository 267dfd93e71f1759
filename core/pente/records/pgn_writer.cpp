#include "core/base/strings.h"
#include "core/pente/records/transcript.h"
#include "core/pente/variants.h"

#include <cstring>

namespace quadrille::pente {
namespace {

constexpr std::size_t maxLineLength = 80;

/// The format has no way to escape a sign, and "(;" would start an SGF.
std::string nameOf(const PlayerInfo& player) {
    std::string name = player.isComputer() ? "Quadrille " + player.name : player.name;
    std::ranges::replace_if(
        name,
        [](unsigned char sign) { return sign < ' ' || std::strchr("\"[];", sign) != nullptr; },
        '_');
    return name.empty() ? "?" : name;
}

std::string wrapped(std::string_view text) {
    std::string lines;
    while (text.size() > maxLineLength) {
        const std::size_t cut = text.rfind(' ', maxLineLength);
        lines.append(text.substr(0, cut)).append("\r\n");
        text.remove_prefix(cut + 1);
    }
    return lines.append(text).append("\r\n");
}

} // namespace

std::string formatPgn(const Record& record) {
    const GameTree& tree = record.tree;
    const auto board = tree.position().view<State>(Seat::First);
    const bool isSwapped = board.openersColour == Colour::Second;
    const PlayerInfo& white = record.players[seatOf(board, Colour::First)];
    const PlayerInfo& black = record.players[seatOf(board, Colour::Second)];
    const StoneList stones = stonesOf(tree);
    const std::string result(tree.isOver() ? scoreOf(stones.outcome) : "?");
    const bool isDated = record.started.size() >= 19 &&
                         record.started.find_first_not_of("0123456789-:TZ") == std::string::npos;
    const std::string started = isDated ? record.started : "1970-01-01T00:00:00";

    std::vector<std::pair<std::string, std::string>> tags{
        {"Game", variantOf(tree.options()).siteName},
        {"Site", "Quadrille"},
        {"Event", "-"},
        {"Round", "-"},
        {"Section", "-"},
        {"Date", join({started.substr(5, 2), started.substr(8, 2), started.substr(0, 4)}, "/")},
        {"Time", started.substr(11, 8)},
        {"TimeControl", "-"},
        {"Rated", "N"},
        {"Player 1 Name", nameOf(white)},
        {"Player 2 Name", nameOf(black)},
        {"Player 1 Rating", "?"},
        {"Player 2 Rating", "?"},
        {"Player 1 Type", white.isComputer() ? "Computer" : "Human"},
        {"Player 2 Type", black.isComputer() ? "Computer" : "Human"},
        {"Result", result}};
    if (tags.front().second == "D-Pente")
        tags.emplace_back("Player's Swapped?", isSwapped ? "Yes" : "No");

    std::string text;
    for (const auto& [name, value] : tags)
        text.append("[").append(name).append(" \"").append(value).append("\"]\r\n");
    std::string moves;
    for (std::size_t stone = 0; stone < stones.nodes.size(); ++stone) {
        if (stone % 2 == 0)
            moves += std::to_string(stone / 2 + 1) + ". ";
        moves += tree.node(stones.nodes[stone]).move + ' ';
    }
    return text + "\r\n" + wrapped(moves + result);
}

} // namespace quadrille::pente
