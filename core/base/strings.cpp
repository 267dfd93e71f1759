#include "core/base/strings.h"

#include <algorithm>

namespace quadrille {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view noBreakSpace = "\xC2\xA0";

// The C library's case functions follow the locale, which would break "I" in Turkish.
std::string withLettersMoved(std::string_view text, char fromA, char toA) {
    std::string moved(text);
    for (char& letter : moved)
        if (letter >= fromA && letter < fromA + 26)
            letter = static_cast<char>(letter - fromA + toA);
    return moved;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lowerCase(std::string_view text) {
    return withLettersMoved(text, 'A', 'a');
}

std::string upperCase(std::string_view text) {
    return withLettersMoved(text, 'a', 'A');
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    const auto lower = [](char sign) { return isLetter(sign) ? sign | 0x20 : sign; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool startsWithIgnoringCase(std::string_view text, std::string_view prefix) {
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find(noBreakSpace)) != std::string_view::npos;
         text.remove_prefix(at + noBreakSpace.size()))
        plain.append(text.substr(0, at)) += ' ';
    return plain.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        fields.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return fields;
}

std::vector<std::string_view> linesOf(std::string_view text) {
    const auto isLineEnd = [](char sign) { return sign == '\r' || sign == '\n'; };
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= text.size();) {
        const auto rest = text.substr(start);
        const std::size_t length = std::ranges::find_if(rest, isLineEnd) - rest.begin();
        lines.push_back(trimmed(rest.substr(0, length)));
        start += length + (rest.substr(length).starts_with("\r\n") ? 2 : 1);
    }
    return lines;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size())))
        found.push_back(text.substr(0, text.find_first_of(blanks)));
    return found;
}

std::pair<std::string_view, std::string_view> splitOnce(std::string_view text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos)
        return {trimmed(text), {}};
    return {trimmed(text.substr(0, at)), trimmed(text.substr(at + 1))};
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            joined += separator;
        joined += part;
    }
    return joined;
}

std::string_view firstBytes(std::string_view text, std::size_t count) {
    const auto splitsALetter = [&] { return (text[count] & 0xC0) == 0x80; };
    while (count > 0 && count < text.size() && splitsALetter())
        --count;
    return text.substr(0, count);
}

std::string excerpt(std::string_view text) {
    std::string quoted(firstBytes(text, 40));
    std::ranges::replace_if(quoted, [](unsigned char byte) { return byte < ' '; }, '?');
    return text.size() > quoted.size() ? quoted + "..." : quoted;
}

} // namespace quadrille
