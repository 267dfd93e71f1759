#include "core/formats/record_text.h"

#include <algorithm>
#include <sstream>

namespace quadrille {
namespace {

const char* sideWord(Side side) {
    return side == Side::First ? "first" : "second";
}

std::string formatSeat(const PlayerInfo& seat) {
    constexpr std::array kinds{"human", "computer", "remote"};
    std::string text = kinds.at(static_cast<std::size_t>(seat.kind));
    if (!seat.name.empty())
        text += ' ' + seat.name;
    // A name must not start a line of its own.
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    return text;
}

void writeSteps(std::ostream& out, std::span<const Match::Step> steps) {
    for (const Match::Step& step : steps) {
        if (step.agreesDraw)
            out << "draw agreed\n";
        else if (step.isDeclaration())
            out << sideWord(step.side) << " resigns\n";
        else
            out << step.move << '\n';
    }
}

} // namespace

std::string formatRecord(const Record& record) {
    const Match& match = record.match;
    std::ostringstream out;
    out << "Quadrille record " << recordFormatVersion << '\n';
    out << "game: " << match.kind().id << '\n';
    for (const Option& option : match.kind().options) {
        const std::string& value = match.options().at(option.key);
        if (option.key == rulesKey ||
            (value != option.defaultValue && option.appliesWith(match.options())))
            out << option.key << ": " << value << '\n';
    }
    if (!record.id.empty())
        out << "id: " << record.id << '\n';
    if (!record.started.empty())
        out << "started: " << record.started << '\n';
    for (const Side side : bothSides)
        out << sideWord(side) << ": " << formatSeat(record.players[side]) << '\n';
    out << "player one: " << sideWord(record.playerOne) << '\n';
    out << "assisted: " << (record.assisted ? "yes" : "no") << '\n';
    out << "result: " << scoreOf(match.outcome()) << '\n';
    out << "moves:\n";
    writeSteps(out, match.steps());
    if (!match.undoneSteps().empty()) {
        out << "undone:\n";
        writeSteps(out, match.undoneSteps());
    }
    out << "end\n";
    return out.str();
}

} // namespace quadrille
