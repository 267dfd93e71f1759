#pragma once

#include <string>
#include <string_view>

namespace quadrille {

struct ParsedDate {
    /// As `Record::started` takes it. Empty if the text does not start with a date.
    std::string iso = {};
    /// Whether the text says no more than that.
    bool isWhole = false;
};

/// Reads a year, perhaps with a month, a day and a time, as in "1996", "1996.05.??",
/// "2023年06月02日" or "2025-01-19 15:50:24". It also reads pente.org's "01/19/2025".
ParsedDate parseDate(std::string_view text);

} // namespace quadrille
