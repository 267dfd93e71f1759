#include "core/formats/move_words.h"
#include "core/formats/record_header.h"
#include "core/formats/record_text.h"
#include "core/formats/tree_text.h"
#include "core/migrations/old_lettering.h"

#include <algorithm>
#include <utility>

namespace quadrille {
namespace {

/// Someone's own words keep their typography.
bool isFreeText(std::string_view line) {
    return std::ranges::any_of(
        std::array{"comment:", "tag ", "mark:", "first: human ", "second: human "},
        [&](const char* key) { return startsWithIgnoringCase(line, key); });
}

/// Adds the next line, unless it is blank or a remark, without e-mail's quotes. Moves after
/// "moves:" get a line of their own.
void takeLine(TextCursor& text, std::vector<NumberedLine>& lines) {
    constexpr std::string_view movesKey = "moves:";
    const int number = text.line();
    const std::string_view line = text.takeLine();
    const std::string plain = withPlainSpaces(line);
    std::string_view bare = trimmed(unquoted(isFreeText(unquoted(line)) ? line : plain));
    if (startsWithIgnoringCase(bare, movesKey)) {
        lines.push_back({number, std::string(movesKey)});
        bare = trimmed(bare.substr(movesKey.size()));
    }
    if (!bare.empty() && !bare.starts_with('#'))
        lines.push_back({number, std::string(bare)});
}

/// The format that a record's first line gives, or 0 for any other line.
int versionIn(std::string_view line) {
    if (line.size() > 60 || line.find_first_of("Qq") == std::string_view::npos)
        return 0;
    const std::string plain = lowerCase(withPlainSpaces(line));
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

/// Words may follow a record, such as those that end an e-mail. A move may not.
Status checkTrailer(NumberedLines lines) {
    const auto stray = std::ranges::find_if(lines, holdsMostlyMoves);
    return stray == lines.end()
               ? success
               : Status(stray->error(phrase("Record", "No move may follow \"end\".")));
}

/// Renames the points of a record whose columns have no I.
Result<std::vector<NumberedLine>> withColumnI(NumberedLines original) {
    std::vector<NumberedLine> lines(original.begin(), original.end());
    bool isInMoves = false;
    for (NumberedLine& line : lines) {
        const std::string key = lowerCase(splitOnce(line.text, ':').first);
        isInMoves = (isInMoves || key == "moves") && key != "end";
        if (isInMoves ? key == "comment" : key != "setup" && key != "draft")
            continue;
        const auto renamed =
            quadrille::withColumnI(line.text, key == "mark" ? 1 : std::string_view::npos);
        if (!renamed)
            return line.error(renamed.error());
        line.text = *renamed;
    }
    return lines;
}

ReadResult readLines(NumberedLines lines, const GameList& games, bool isRenamed = false) {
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
    const bool isOld = versionIn(lines.front().text) < 3;
    if (header && isOld && !isRenamed &&
        hadOldLettering(lowerCase(header->value("game")), lowerCase(header->value("rules")))) {
        const auto renamed = withColumnI(lines);
        return renamed ? readLines(*renamed, games, true) : ReadResult{{}, renamed.error()};
    }
    auto record = header ? header->startRecord(games) : header.error();
    if (!record)
        return {{}, record.error()};
    // Those formats gave a game the time of noon if only its day was known.
    if (isOld && record->started.ends_with("T12:00:00"))
        record->started.resize(record->started.find('T'));
    Status read = readTree(body.subspan(head.size() + 1), record->tree);
    if (!isWhole)
        read = cutShort;
    if (read)
        read = header->checkResult(record->tree);
    if (read)
        read = checkTrailer(lines.subspan(body.size()));
    return {std::move(*record), read ? std::nullopt : std::optional(read.error())};
}

ReadResult readText(std::string_view text, const GameList& games) {
    std::vector<NumberedLine> lines;
    for (TextCursor cursor(text); !cursor.atEnd();)
        takeLine(cursor, lines);
    return readLines(lines, games);
}

} // namespace

std::optional<Record> parseRecordHeader(std::string_view text, const GameList& games) {
    return readText(text, games).record;
}

Result<Record> parseRecord(std::string_view text, const GameList& games) {
    ReadResult read = readText(text, games);
    return read.fault ? Result<Record>(*read.fault) : std::move(*read.record);
}

bool isRecordStart(std::string_view line) {
    return versionIn(line) > 0;
}

FoundGame takeRecord(TextCursor& text, const GameList& games,
                     const std::function<bool(const TextCursor&)>& startsAnyGame) {
    std::vector<NumberedLine> lines;
    takeLine(text, lines);
    while (!text.atEnd() && !lines.back().is("end") && !isRecordStart(trimmed(text.restOfLine())))
        takeLine(text, lines);
    // Of what follows, only a stray move matters.
    for (const std::size_t length = lines.size(); !text.atEnd() && !startsAnyGame(text);) {
        takeLine(text, lines);
        const bool isFirstStray = lines.size() > length && holdsMostlyMoves(lines[length]);
        lines.resize(isFirstStray ? length + 1 : length);
    }
    return {[kept = std::move(lines), games] { return readLines(kept, games); }};
}

} // namespace quadrille
