#include "core/formats/move_words.h"
#include "core/formats/record_header.h"
#include "core/formats/record_text.h"
#include "core/formats/tree_text.h"

#include <algorithm>
#include <utility>

namespace quadrille {
namespace {

/// Someone's own words keep their typography.
bool isFreeText(std::string_view line) {
    return startsWithIgnoringCase(line, "comment:") || startsWithIgnoringCase(line, "tag ") ||
           startsWithIgnoringCase(line, "mark:");
}

/// Without blank lines, remarks and e-mail quotes. Moves after "moves:" get a line of their own.
std::vector<NumberedLine> meaningfulLines(std::string_view text) {
    constexpr std::string_view movesKey = "moves:";
    std::vector<NumberedLine> lines;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        const std::string plain = withPlainPunctuation(line);
        std::string_view bare = trimmed(unquoted(isFreeText(unquoted(line)) ? line : plain));
        if (startsWithIgnoringCase(bare, movesKey)) {
            lines.push_back({number, std::string(movesKey)});
            bare = trimmed(bare.substr(movesKey.size()));
        }
        if (!bare.empty() && !bare.starts_with('#'))
            lines.push_back({number, std::string(bare)});
    }
    return lines;
}

/// The format that a record's first line gives, or 0 for any other line.
int versionIn(std::string_view line) {
    if (line.size() > 60)
        return 0;
    const std::string plain = lowerCase(withPlainPunctuation(line));
    const auto parts = words(unquoted(plain));
    const bool isOurs = parts.size() == 3 && parts[0] == "quadrille" && parts[1] == "record";
    return isOurs ? std::max(0, parseNumber(parts[2]).value_or(0)) : 0;
}

Status checkSignature(NumberedLines lines) {
    if (lines.empty())
        return phrase("Record", "The file is empty.");
    const int version = versionIn(lines.front().text);
    if (version < 1)
        return lines.front().error(phrase("Record", "This is not a Quadrille game record."));
    if (version > recordFormatVersion)
        return phrase("Record", "It was saved by a newer Quadrille, in format %1. This one reads "
                                "formats up to %2.")
            .with(version)
            .with(recordFormatVersion);
    return success;
}

/// The lines before the first one that is the keyword, or all of them.
NumberedLines linesBefore(NumberedLines lines, std::string_view keyword) {
    return {lines.begin(), std::ranges::find_if(
                               lines, [&](const NumberedLine& line) { return line.is(keyword); })};
}

bool holdsMostlyMoves(const NumberedLine& line) {
    const std::vector<std::string_view> said = moveWordsOf(line.text);
    const auto points = std::ranges::count_if(said, looksLikeAPoint);
    const auto numbers = std::ranges::count_if(
        said, [](std::string_view word) { return moveNumberOf(word).has_value(); });
    return points > 0 && 2 * (points + numbers) > std::ssize(said);
}

/// Words may follow a record, such as those that end an e-mail, and so may a PGN. A move may not.
Status checkTrailer(NumberedLines lines) {
    for (const NumberedLine& line : lines) {
        if (startsWithIgnoringCase(line.text, "[game \""))
            break;
        if (holdsMostlyMoves(line))
            return line.error(phrase("Record", "No move may follow \"end\"."));
    }
    return success;
}

ReadResult readLines(NumberedLines lines, const GameList& games) {
    if (const Status signature = checkSignature(lines); !signature)
        return {{}, signature.error()};
    const NumberedLines body = linesBefore(lines, "end");
    const NumberedLines head = linesBefore(body, "moves:");
    const bool isWhole = body.size() < lines.size();
    const Text cutShort =
        lines.back().error(phrase("Record", "The record is cut short: \"end\" is missing."));
    if (head.size() == body.size())
        return {{}, isWhole ? missingLine("moves") : cutShort};

    const auto header = RecordHeader::read(head.subspan(1));
    auto record = header ? header->startRecord(games) : header.error();
    if (!record)
        return {{}, record.error()};
    Status read = readTree(body.subspan(head.size() + 1), record->tree);
    if (!isWhole)
        read = cutShort;
    if (read)
        read = header->checkResult(record->tree);
    if (read)
        read = checkTrailer(lines.subspan(body.size()));
    return {std::move(*record), read ? std::nullopt : std::optional(read.error())};
}

FoundGame describe(NumberedLines lines, const GameList& games) {
    const auto header = RecordHeader::read(linesBefore(lines, "moves:").subspan(1));
    const auto field = [&](const char* key) {
        return std::string(header ? header->value(key) : "");
    };
    const auto name = [&](const char* seat) {
        return std::string(splitOnce(field(seat), ' ').second);
    };
    return {
        name("first") + " – " + name("second"), field("started").substr(0, 10),
        Text::verbatim(field("game") + ' ' + field(rulesKey)), field("result"),
        [kept = std::vector(lines.begin(), lines.end()), games] { return readLines(kept, games); }};
}

} // namespace

Result<Record> parseRecord(std::string_view text, const GameList& games) {
    ReadResult read = readLines(meaningfulLines(text), games);
    return read.fault ? Result<Record>(*read.fault) : std::move(*read.record);
}

FoundGames findRecords(std::string_view text, const GameList& games) {
    const std::vector<NumberedLine> lines = meaningfulLines(text);
    const auto startsOne = [](const NumberedLine& line) { return versionIn(line.text) > 0; };
    FoundGames found;
    for (auto first = std::ranges::find_if(lines, startsOne);
         first != lines.end() && found.size() <= maxGames;) {
        const auto next = std::find_if(first + 1, lines.end(), startsOne);
        found.push_back(describe({std::exchange(first, next), next}, games));
    }
    return found;
}

std::string withoutRecords(std::string_view text) {
    std::vector<std::string_view> lines = linesOf(text);
    for (auto line = lines.begin(), start = lines.end(); line != lines.end(); ++line) {
        if (versionIn(*line) > 0)
            start = line;
        else if (start != lines.end() && equalsIgnoringCase(unquoted(*line), "end"))
            std::fill(std::exchange(start, lines.end()), line + 1, std::string_view());
    }
    return join({lines.begin(), lines.end()}, "\n");
}

} // namespace quadrille
