#include "core/base/strings.h"
#include "core/formats/move_words.h"
#include "core/formats/record_text.h"

#include <algorithm>

namespace quadrille {
namespace {

// Every position is kept for undo, so this bounds the memory that a file can claim.
constexpr std::size_t maxLines = 50'000;

struct NumberedLine {
    int number = 0;
    std::string_view text;

    bool is(std::string_view keyword) const { return lowerCase(text) == keyword; }
    Text blame(const Text& reason) const { return atLine(number, reason); }
    Text notUnderstood() const {
        return blame(phrase("Record", "\"%1\" is not understood.").with(excerpt(text)));
    }
};

using Lines = std::span<const NumberedLine>;
/// The value of each "key: value" line, by its key in lower case.
using Header = std::map<std::string, NumberedLine, std::less<>>;

/// Moves on the line of "moves:" get a line of their own.
void addLine(std::vector<NumberedLine>& lines, const NumberedLine& line) {
    constexpr std::size_t keyword = std::string_view("moves:").size();
    if (line.text.size() > keyword && lowerCase(line.text.substr(0, keyword)) == "moves:")
        lines.insert(lines.end(), {{line.number, line.text.substr(0, keyword)},
                                   {line.number, trimmed(line.text.substr(keyword))}});
    else
        lines.push_back(line);
}

std::vector<NumberedLine> meaningfulLines(std::string_view text, int firstNumber = 1) {
    std::vector<NumberedLine> lines;
    for (int number = firstNumber; const std::string_view line : linesOf(text)) {
        if (const std::string_view bare = unquoted(line); !bare.empty() && !bare.starts_with('#'))
            addLine(lines, {number, bare});
        ++number;
    }
    return lines;
}

/// The format that a record's first line gives, or 0 for any other line.
int versionIn(const NumberedLine& line) {
    if (line.text.size() > 40)
        return 0;
    const std::string first = lowerCase(line.text);
    const auto parts = words(first);
    const bool isOurs = parts.size() == 3 && parts[0] == "quadrille" && parts[1] == "record";
    return isOurs ? std::max(0, parseNumber(parts[2]).value_or(0)) : 0;
}

Status checkSignature(Lines lines) {
    if (lines.empty())
        return phrase("Record", "The file is empty.");
    const int version = versionIn(lines.front());
    if (version < 1)
        return lines.front().blame(phrase("Record", "This is not a Quadrille game record."));
    if (version > recordFormatVersion)
        return phrase("Record", "It was saved by a newer Quadrille, in format %1. This one reads "
                                "formats up to %2.")
            .with(version)
            .with(recordFormatVersion);
    if (lines.size() > maxLines)
        return phrase("Record", "It has more than %1 lines.").with(maxLines);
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
    if (!header.contains("game"))
        return phrase("Record", "The line \"%1:\" is missing.").with("game");
    return header;
}

std::optional<Side> parseSide(std::string_view word) {
    if (lowerCase(word) == "first")
        return Side::First;
    if (lowerCase(word) == "second")
        return Side::Second;
    return std::nullopt;
}

Result<PlayerInfo> readSeat(const NumberedLine& field, const GameKind& kind) {
    const auto [who, name] = splitOnce(field.text, ' ');
    if (lowerCase(who) == "human")
        return PlayerInfo::human(std::string(name));
    if (lowerCase(who) == "remote")
        return PlayerInfo::remote(std::string(name));
    if (lowerCase(who) != "computer")
        return field.notUnderstood();
    const auto level = findChoice(kind.levels, lowerCase(name));
    if (!level)
        return field.blame(level.error());
    return PlayerInfo::computer((*level)->id);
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
        record.players[*side] = *seat;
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

/// The numbers that someone has put among the moves. They may start after the fleets.
struct Numbers {
    MoveNumbering numbering;
    std::optional<std::size_t> firstStep;

    Status check(std::string_view number, std::size_t step) {
        firstStep = firstStep.value_or(step);
        return numbering.check(number, step - *firstStep);
    }
};

Status playLine(std::string_view text, Match& match, Numbers& numbers) {
    const auto [who, verb] = splitOnce(text, ' ');
    if (lowerCase(verb) == "resigns" && parseSide(who))
        return match.resign(*parseSide(who));
    if (lowerCase(text) == "draw agreed")
        return match.agreeDraw();
    // A fleet is one move, commas and all.
    const bool isOneMove = text.find('-') != std::string_view::npos;
    for (const std::string_view word : moveWordsOf(text)) {
        const bool isNumber = moveNumberOf(word).has_value();
        Status done = isNumber
                          ? numbers.check(word, match.steps().size())
                          : match.play(isOneMove ? text.substr(word.data() - text.data()) : word);
        if (!done || (isOneMove && !isNumber))
            return done;
    }
    return success;
}

Status replay(Lines lines, Match& match) {
    std::optional<std::size_t> standing;
    Numbers numbers;
    Status replayed = success;
    for (; replayed && !lines.empty(); lines = lines.subspan(1)) {
        if (!standing && lines.front().is("undone:"))
            standing = match.steps().size();
        else if (const Status done = playLine(lines.front().text, match, numbers); !done)
            replayed = lines.front().blame(done.error());
        else if (match.steps().size() > maxLines)
            replayed = phrase("Record", "It has more than %1 moves.").with(maxLines);
    }
    while (standing && match.steps().size() > *standing)
        match.undo();
    return replayed;
}

ReadResult readBody(const Header& header, Lines moves, const GameList& games) {
    auto match = startMatch(header, games);
    if (!match)
        return {{}, match.error()};
    Record record{std::move(*match), {}};
    for (const auto& [key, field] : header)
        if (const Status read = readField(key, field, record); !read)
            return {{}, read.error()};
    if (const Status replayed = replay(moves, record.match); !replayed)
        return {record, replayed.error()};

    const std::string_view score = scoreOf(record.match.outcome());
    if (const auto stated = header.find("result");
        stated != header.end() && !stated->second.is(score))
        return {record, stated->second.blame(
                            phrase("Record", "The result does not match the moves, which give %1.")
                                .with(score))};
    return {std::move(record)};
}

Lines::iterator findLine(Lines lines, std::string_view keyword) {
    return std::ranges::find_if(lines, [&](const NumberedLine& line) { return line.is(keyword); });
}

bool holdsMostlyMoves(const NumberedLine& line) {
    const std::vector<std::string_view> said = moveWordsOf(line.text);
    const auto points = std::ranges::count_if(said, looksLikeAPoint);
    const auto numbers = std::ranges::count_if(
        said, [](std::string_view word) { return moveNumberOf(word).has_value(); });
    return points > 0 && 2 * (points + numbers) > std::ssize(said);
}

bool opensAPgn(const NumberedLine& line) {
    return lowerCase(line.text).starts_with("[game \"");
}

ReadResult readLines(Lines lines, const GameList& games) {
    if (const Status signature = checkSignature(lines); !signature)
        return {{}, signature.error()};
    const auto end = findLine(lines, "end");
    const auto moves = findLine({lines.begin(), end}, "moves:");
    const Text cutShort =
        lines.back().blame(phrase("Record", "The record is cut short: \"end\" is missing."));
    if (moves == end)
        return {{},
                end == lines.end()
                    ? cutShort
                    : phrase("Record", "The line \"%1:\" is missing.").with("moves")};
    const auto header = readHeader({lines.begin() + 1, moves});
    if (!header)
        return {{}, header.error()};

    ReadResult reading = readBody(*header, {moves + 1, end}, games);
    // Words may follow, such as those that end an e-mail. A move may not be left there unplayed.
    const auto nextGame = std::find_if(end, lines.end(), opensAPgn);
    const auto stray = std::find_if(end, nextGame, holdsMostlyMoves);
    if (reading.record && end == lines.end())
        reading.fault = cutShort;
    else if (!reading.fault && stray != nextGame)
        reading.fault = stray->blame(phrase("Record", "No move may follow \"end\"."));
    return reading;
}

FoundGame describe(Lines lines, const GameList& games) {
    const auto header = readHeader({lines.begin() + 1, findLine(lines, "moves:")});
    const auto field = [&](const char* key) {
        return header && header->contains(key) ? header->at(key).text : std::string_view();
    };
    const auto name = [&](const char* side) {
        return std::string(splitOnce(field(side), ' ').second);
    };
    const std::string_view last = lines.back().text;
    const std::string text(std::to_address(lines.front().text.begin()),
                           std::to_address(last.end()));
    return {name("first") + " – " + name("second"), std::string(field("started").substr(0, 10)),
            Text::verbatim(std::string(field("game")) + ' ' + std::string(field(rulesKey))),
            std::string(field("result")), [text, games, first = lines.front().number] {
                return readLines(meaningfulLines(text, first), games);
            }};
}

} // namespace

Text atLine(int number, const Text& reason) {
    return phrase("Record", "Line %1: %2").with(number).with(reason);
}

Result<Record> parseRecord(std::string_view text, const GameList& games) {
    ReadResult reading = readLines(meaningfulLines(text), games);
    return reading.fault ? Result<Record>(*reading.fault) : std::move(*reading.record);
}

FoundGames findRecords(std::string_view text, const GameList& games) {
    const std::vector<NumberedLine> lines = meaningfulLines(text);
    const auto startsOne = [](const NumberedLine& line) { return versionIn(line) > 0; };
    FoundGames found;
    for (auto first = std::ranges::find_if(lines, startsOne);
         first != lines.end() && found.size() <= maxGames;) {
        const auto next = std::find_if(first + 1, lines.end(), startsOne);
        found.push_back(describe({std::exchange(first, next), next}, games));
    }
    return found;
}

} // namespace quadrille
