#include "core/pente/pattern_table.h"

#include "core/base/strings.h"
#include "core/formats/numbered_line.h"
#include "core/game/record.h"

#include <algorithm>

namespace quadrille::embedded {
std::string_view magazinePatterns();
}

namespace quadrille::pente {
namespace {

constexpr int largestMark = 10'000'000;
constexpr std::string_view symbols = ".XO"; // in the order of Content

int scaleOf(std::string_view mark) {
    if (mark.ends_with('M'))
        return 1'000'000;
    return mark.ends_with('k') ? 1000 : 1;
}

/// With k for thousands or M for millions, as the editor shows them.
std::optional<std::int64_t> parseMark(std::string_view text) {
    const int scale = scaleOf(text);
    const auto number = parseNumber(text.substr(0, text.size() - (scale > 1 ? 1 : 0)));
    return number ? std::optional(std::int64_t{*number} * scale) : std::nullopt;
}

/// A spreadsheet puts commas or semicolons between the fields.
Result<Pattern> parsePattern(std::string line) {
    std::ranges::replace_if(
        line, [](char sign) { return sign == ',' || sign == ';' || sign == '"'; }, ' ');
    const auto fields = words(line);
    const std::string run = fields.empty() ? std::string() : upperCase(fields.front());
    if (run.size() != runLength || run.find_first_not_of(symbols) != std::string::npos)
        return phrase("Pente", "A pattern is five of the signs X, O and \".\".");
    if (fields.size() != 1 + runLength)
        return phrase("Pente", "A pattern needs five marks.");

    Pattern pattern{};
    for (std::size_t i = 0; i < runLength; ++i) {
        const auto mark = parseMark(fields[i + 1]);
        if (!mark || *mark < -largestMark || *mark > largestMark)
            return phrase("Pente", "\"%1\" is not a whole number between -%2 and %2.")
                .with(excerpt(fields[i + 1]))
                .with(largestMark);
        pattern.run[i] = static_cast<Content>(symbols.find(run[i]));
        pattern.marks[i] = static_cast<int>(*mark);
    }
    return pattern;
}

} // namespace

Status addPattern(PatternTable& table, std::string_view row) {
    const auto pattern = parsePattern(std::string(row));
    if (!pattern)
        return pattern.error();
    Run backwards = pattern->run;
    std::ranges::reverse(backwards);
    if (std::ranges::any_of(table, [&](const Pattern& known) {
            return known.run == pattern->run || known.run == backwards;
        }))
        return phrase("Pente", "An earlier row has this pattern, or the same one backwards.");
    table.push_back(*pattern);
    return success;
}

Result<PatternTable> parsePatternTable(std::string_view text) {
    PatternTable table;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        const std::string_view row = splitOnce(line, '#').first;
        const bool isEmpty = row.find_first_not_of(",; \t") == std::string_view::npos;
        if (const Status added = isEmpty ? success : addPattern(table, row); !added)
            return atLine(number, added.error());
    }
    return table;
}

std::vector<std::string> rowsOf(const PatternTable& table) {
    std::vector<std::string> rows;
    for (const auto& [run, marks] : table) {
        std::string& row = rows.emplace_back();
        for (const Content content : run)
            row += symbols[static_cast<std::size_t>(content)];
        for (const int mark : marks)
            row += ' ' + std::to_string(mark);
    }
    return rows;
}

const PatternTable& standardPatternTable() {
    static const PatternTable table = *parsePatternTable(embedded::magazinePatterns());
    return table;
}

} // namespace quadrille::pente
