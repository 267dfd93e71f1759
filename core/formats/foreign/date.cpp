#include "core/formats/foreign/date.h"

#include "core/base/strings.h"

#include <algorithm>
#include <chrono>

namespace quadrille {
namespace {

using Separators = std::initializer_list<std::string_view>;

/// Removes one of the separators and a number of one or two digits, if it is from `least` to
/// `most`.
std::optional<unsigned> take(std::string_view& text, Separators separators, unsigned least,
                             unsigned most) {
    for (const std::string_view separator : separators) {
        if (!text.starts_with(separator))
            continue;
        const std::string_view rest = text.substr(separator.size());
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        if (const auto number = parseNumber<unsigned>(digits);
            number && digits.size() <= 2 && *number >= least && *number <= most) {
            text = rest.substr(digits.size());
            return number;
        }
    }
    return std::nullopt;
}

std::string padded(char separator, unsigned number) {
    return separator + std::to_string(100 + number).substr(1);
}

std::string takeTime(std::string_view& text) {
    std::string_view rest = text;
    const auto hour = take(rest, {" ", "T"}, 0, 23);
    const auto minute = hour ? take(rest, {":"}, 0, 59) : std::nullopt;
    if (!minute)
        return {};
    const unsigned second = take(rest, {":"}, 0, 59).value_or(0);
    text = rest;
    return padded('T', *hour) + padded(':', *minute) + padded(':', second);
}

} // namespace

ParsedDate parseDate(std::string_view text) {
    std::string reordered;
    if (const auto parts = split(text, '/');
        parts.size() == 3 && parts[0].size() <= 2 && parts[2].size() >= 4) {
        reordered.append(parts[2].substr(0, 4)).append("/").append(parts[0]).append("/");
        text = reordered.append(parts[1]).append(parts[2].substr(4));
    }
    const auto year = parseNumber<std::uint16_t>(text.substr(0, 4));
    if (year.value_or(0) < 1000 || (text.size() > 4 && isDigit(text[4])))
        return {};
    std::string iso(text.substr(0, 4));
    text.remove_prefix(4);
    if (const auto month = take(text, {"-", ".", "/", "年"}, 1, 12)) {
        iso += padded('-', *month);
        const auto lastDay =
            (std::chrono::year(*year) / std::chrono::month(*month) / std::chrono::last).day();
        if (const auto day = take(text, {"-", ".", "/", "月"}, 1, static_cast<unsigned>(lastDay))) {
            text.remove_prefix(text.starts_with("日") ? std::string_view("日").size() : 0);
            iso += padded('-', *day);
            iso += takeTime(text);
        }
    }
    const bool isWhole =
        text.find_first_not_of(".?/-0") == std::string_view::npos || text == "年" || text == "月";
    // With the month and the day the wrong way round, not even the month is known.
    return !isWhole && !reordered.empty() && iso.size() < 10 ? ParsedDate()
                                                             : ParsedDate{iso, isWhole};
}

} // namespace quadrille
