#include "core/base/record.h"

#include <algorithm>
#include <sstream>

namespace quadrille {
namespace {

const char* sideWord(Side side) {
    return side == Side::First ? "first" : "second";
}

std::string formatSeat(const Seat& seat) {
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

std::string shortened(std::string name) {
    // Thirty letters of any alphabet, in UTF-8.
    constexpr std::size_t mostBytes = 120;
    const auto splitsALetter = [&](std::size_t length) { return (name[length] & 0xC0) == 0x80; };
    std::size_t length = std::min(name.size(), mostBytes);
    while (length > 0 && splitsALetter(length))
        --length;
    name.resize(length);
    return name;
}

} // namespace

Seat Seat::human(std::string name) {
    return {Kind::Human, shortened(std::move(name))};
}

Seat Seat::remote(std::string name) {
    return {Kind::Remote, shortened(std::move(name))};
}

std::optional<Side> loneHuman(const PerSide<Seat>& seats) {
    if (seats.first.isHuman() == seats.second.isHuman())
        return std::nullopt;
    return seats.first.isHuman() ? Side::First : Side::Second;
}

Text atLine(int number, const Text& reason) {
    return phrase("Record", "Line %1: %2").with(number).with(reason);
}

std::string formatRecord(const Record& record) {
    const Match& match = record.match;
    std::ostringstream out;
    out << "Quadrille record " << Record::formatVersion << '\n';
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
        out << sideWord(side) << ": " << formatSeat(record.seats[side]) << '\n';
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
