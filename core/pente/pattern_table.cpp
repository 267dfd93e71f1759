#include "core/pente/pattern_table.h"

#include "core/base/strings.h"

#include <algorithm>

namespace quadrille::embedded {
std::string_view magazinePatterns();
}

namespace quadrille::pente {
namespace {

constexpr int largestMark = 10'000'000;

Result<Pattern> parsePattern(std::string_view line) {
    constexpr std::string_view symbols = ".XO"; // in the order of Content
    const auto fields = words(line);
    const std::string run = upperCase(fields.front());
    if (run.size() != runLength || run.find_first_not_of(symbols) != std::string::npos)
        return phrase("Pente", "A pattern is five of the signs X, O and \".\".");
    if (fields.size() != 1 + runLength)
        return phrase("Pente", "A pattern needs five marks.");

    Pattern pattern{};
    for (std::size_t i = 0; i < runLength; ++i) {
        const auto mark = parseNumber(fields[i + 1]);
        if (!mark || *mark < -largestMark || *mark > largestMark)
            return phrase("Pente", "\"%1\" is not a whole number between -%2 and %2.")
                .with(excerpt(fields[i + 1]))
                .with(largestMark);
        pattern.run[i] = static_cast<Content>(symbols.find(run[i]));
        pattern.marks[i] = *mark;
    }
    return pattern;
}

} // namespace

Result<PatternTable> parsePatternTable(std::string_view text) {
    PatternTable table;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        const std::string_view row = splitOnce(line, '#').first;
        if (trimmed(row).empty())
            continue;
        const auto pattern = parsePattern(row);
        if (!pattern)
            return phrase("Record", "Line %1: %2").with(number).with(pattern.error());
        table.push_back(*pattern);
    }
    return table;
}

const PatternTable& standardPatternTable() {
    static const PatternTable table = *parsePatternTable(embedded::magazinePatterns());
    return table;
}

} // namespace quadrille::pente
