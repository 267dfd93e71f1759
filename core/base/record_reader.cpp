#include "core/base/record.h"
#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {
namespace {

// Every position is kept for undo, so this bounds the memory that a file can claim.
constexpr std::size_t mostLines = 50'000;

struct NumberedLine {
    int number = 0;
    std::string_view text;

    bool is(std::string_view keyword) const { return lowerCase(text) == keyword; }
    Text blame(const Text& reason) const {
        return phrase("Record", "Line %1: %2").with(number).with(reason);
    }
    Text notUnderstood() const {
        return blame(phrase("Record", "\"%1\" is not understood.").with(excerpt(text)));
    }
};

using Lines = std::span<const NumberedLine>;
/// The value of each "key: value" line, by its key in lower case.
using Header = std::map<std::string, NumberedLine, std::less<>>;

std::vector<NumberedLine> meaningfulLines(std::string_view text) {
    std::vector<NumberedLine> lines;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        if (!line.empty() && !line.starts_with('#'))
            lines.push_back({number, line});
    }
    return lines;
}

Status checkSignature(Lines lines) {
    if (lines.empty())
        return phrase("Record", "The file is empty.");
    const std::string first = lowerCase(lines.front().text);
    const auto parts = words(first);
    const bool isOurs = parts.size() == 3 && parts[0] == "quadrille" && parts[1] == "record";
    const int version = isOurs ? parseNumber(parts[2]).value_or(0) : 0;
    if (version < 1)
        return lines.front().blame(phrase("Record", "This is not a Quadrille game record."));
    if (version > Record::formatVersion)
        return phrase("Record", "It was saved by a newer Quadrille, in format %1. This one reads "
                                "formats up to %2.")
            .with(version)
            .with(Record::formatVersion);
    return success;
}

Result<Header> readHeader(Lines lines) {
    Header header;
    for (const NumberedLine& line : lines) {
        const auto [key, value] = splitOnce(line.text, ':');
        if (value.empty())
            return line.notUnderstood();
        if (!header.try_emplace(lowerCase(key), NumberedLine{line.number, value}).second)
            return line.blame(phrase("Record", "\"%1\" is given twice.").with(excerpt(key)));
    }
    for (const char* key : {"game", "first", "second"})
        if (!header.contains(key))
            return phrase("Record", "The line \"%1:\" is missing.").with(key);
    return header;
}

std::optional<Side> parseSide(std::string_view word) {
    if (lowerCase(word) == "first")
        return Side::First;
    if (lowerCase(word) == "second")
        return Side::Second;
    return std::nullopt;
}

Result<Seat> readSeat(const NumberedLine& field, const GameKind& kind) {
    const auto [who, name] = splitOnce(field.text, ' ');
    if (lowerCase(who) == "human")
        return Seat::human(std::string(name));
    if (lowerCase(who) != "computer")
        return field.notUnderstood();
    const auto level = findChoice(kind.levels, lowerCase(name));
    if (!level)
        return field.blame(level.error());
    return Seat::computer((*level)->id);
}

Result<Match> startMatch(const Header& header, const GameList& games) {
    const NumberedLine& game = header.at("game");
    const auto kind = findGame(games, lowerCase(game.text));
    if (!kind)
        return game.blame(kind.error());

    constexpr std::array commonKeys{"game",   "id",         "started",  "first",
                                    "second", "player one", "assisted", "result"};
    OptionValues options;
    for (const auto& [key, field] : header) {
        if (std::ranges::find(commonKeys, key) != commonKeys.end())
            continue;
        options[key] = lowerCase(field.text);
        if (const auto checked = completeOptions((*kind)->options, options); !checked)
            return field.blame(checked.error());
    }
    return Match::start(**kind, options);
}

Status readField(std::string_view key, const NumberedLine& field, Record& record) {
    const std::string value = lowerCase(field.text);
    if (const auto side = parseSide(key)) {
        const auto seat = readSeat(field, record.match.kind());
        if (!seat)
            return seat.error();
        record.seats[*side] = *seat;
    } else if (key == "player one") {
        if (!parseSide(value))
            return field.notUnderstood();
        record.playerOne = *parseSide(value);
    } else if (key == "assisted") {
        if (value != "yes" && value != "no")
            return field.notUnderstood();
        record.assisted = value == "yes";
    } else if (key == "id") {
        // The id becomes part of a file name.
        if (value.size() > 16 || value.find_first_not_of("0123456789abcdef") != std::string::npos)
            return field.notUnderstood();
        record.id = value;
    } else if (key == "started") {
        record.started = upperCase(value);
    }
    return success;
}

Status replay(Lines lines, Match& match) {
    std::optional<std::size_t> standing;
    for (const NumberedLine& line : lines) {
        if (!standing && line.is("undone:")) {
            standing = match.steps().size();
            continue;
        }
        const auto [who, verb] = splitOnce(line.text, ' ');
        const auto resigner = lowerCase(verb) == "resigns" ? parseSide(who) : std::nullopt;
        if (const Status done = resigner ? match.resign(*resigner) : match.play(line.text); !done)
            return line.blame(done.error());
    }
    while (standing && match.steps().size() > *standing)
        match.undo();
    return success;
}

Result<Record> readRecord(const Header& header, Lines moves, const GameList& games) {
    auto match = startMatch(header, games);
    if (!match)
        return match.error();
    Record record{std::move(*match), {}};
    for (const auto& [key, field] : header)
        if (const Status read = readField(key, field, record); !read)
            return read.error();
    if (const Status replayed = replay(moves, record.match); !replayed)
        return replayed.error();

    const std::string_view score = scoreOf(record.match.outcome());
    if (const auto stated = header.find("result");
        stated != header.end() && !stated->second.is(score))
        return stated->second.blame(
            phrase("Record", "The result does not match the moves, which give %1.").with(score));
    return record;
}

} // namespace

Result<Record> parseRecord(std::string_view text, const GameList& games) {
    const std::vector<NumberedLine> lines = meaningfulLines(text);
    if (const Status signature = checkSignature(lines); !signature)
        return signature.error();
    if (lines.size() > mostLines)
        return phrase("Record", "It has more than %1 lines.").with(mostLines);

    const auto find = [&](std::string_view keyword) {
        return std::ranges::find_if(lines,
                                    [&](const NumberedLine& line) { return line.is(keyword); });
    };
    const auto moves = find("moves:");
    const auto end = find("end");
    if (end == lines.end())
        return lines.back().blame(phrase("Record", "The record is cut short: \"end\" is missing."));
    if (end + 1 != lines.end())
        return end[1].blame(phrase("Record", "Nothing may follow \"end\"."));
    if (moves == lines.end())
        return phrase("Record", "The line \"%1:\" is missing.").with("moves");

    const auto header = readHeader({lines.begin() + 1, moves});
    if (!header)
        return header.error();
    return readRecord(*header, {moves + 1, end}, games);
}

} // namespace quadrille
