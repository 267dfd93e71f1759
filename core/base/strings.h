#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace quadrille {

/// Without the spaces, line ends and byte-order mark around it.
std::string_view trimmed(std::string_view text);
/// From A to Z, in either case.
constexpr bool isLetter(char sign) {
    return (sign >= 'A' && sign <= 'Z') || (sign >= 'a' && sign <= 'z');
}
constexpr bool isDigit(char sign) {
    return sign >= '0' && sign <= '9';
}
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
bool startsWithIgnoringCase(std::string_view text, std::string_view prefix);
/// Replaces the no-break spaces that web pages and word processors put in.
std::string withPlainSpaces(std::string_view text);

/// The trimmed fields between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The trimmed lines, whichever of LF, CRLF and CR ends them.
std::vector<std::string_view> linesOf(std::string_view text);
std::vector<std::string_view> words(std::string_view text);
/// The trimmed text on each side of the first separator; without one, everything is on the left.
std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// At most that many bytes of UTF-8, without half a letter at the end.
std::string_view firstBytes(std::string_view text, std::size_t count);
/// Outside text made fit to quote in a message: short, and free of control characters.
std::string excerpt(std::string_view text);

/// Nothing unless the whole text is one number in range.
template <std::integral Integer = int>
std::optional<Integer> parseNumber(std::string_view text) {
    Integer number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc{} || stop != end)
        return std::nullopt;
    return number;
}

} // namespace quadrille
