#pragma once

#include "core/base/result.h"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace quadrille::pente {

inline constexpr std::size_t runLength = 5;

enum class Content : std::uint8_t { Empty, Own, Other };
using Run = std::array<Content, runLength>;

/// A run of five points that the magazine's program knows, and what each point gains from it.
struct Pattern {
    Run run;
    std::array<int, runLength> marks;
};

using PatternTable = std::vector<Pattern>;

/// Reads the format described in resources/pente/magazine-patterns.txt. An error names the line.
Result<PatternTable> parsePatternTable(std::string_view text);
/// The same for one row.
Status addPattern(PatternTable& table, std::string_view row);
std::vector<std::string> rowsOf(const PatternTable& table);
const PatternTable& standardPatternTable();

} // namespace quadrille::pente
