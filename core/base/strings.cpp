#include "core/base/strings.h"

#include <algorithm>
#include <array>

namespace quadrille {
namespace {

constexpr std::string_view blanks = " \t\r\n";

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

std::string withPlainPunctuation(std::string_view text) {
    // The last two are the quotes of Windows-1252, read as Latin-1.
    constexpr std::array<std::pair<std::string_view, char>, 5> replacements{
        {{"\xC2\xA0", ' '}, {"“", '"'}, {"”", '"'}, {"\xC2\x93", '"'}, {"\xC2\x94", '"'}}};
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return std::string(text);
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        std::pair next(text.substr(0, 1), text.front());
        for (const auto& replacement : replacements)
            if (text.starts_with(replacement.first))
                next = replacement;
        plain += next.second;
        text.remove_prefix(next.first.size());
    }
    return plain;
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

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string quoted(text.substr(0, longest));
    const auto isBetween = [&](std::size_t at, unsigned char lowest, unsigned char highest) {
        const auto byte = static_cast<unsigned char>(quoted[at]);
        return byte >= lowest && byte <= highest;
    };
    for (std::size_t at = 0; at < quoted.size(); ++at) {
        // These pairs of bytes are the accented Latin letters of UTF-8.
        if (isBetween(at, 0xc3, 0xc5) && isBetween(at + 1, 0x80, 0xbf))
            ++at;
        else if (!isBetween(at, ' ', '~'))
            quoted[at] = '?';
    }
    return text.size() > longest ? quoted + "..." : quoted;
}

} // namespace quadrille
