#pragma once

#include <array>
#include <string_view>

// Verdicts on a move, such as "!". A record keeps one at the start of the move's comment.

namespace quadrille {

struct Glyph {
    std::string_view sign;
    std::string_view inPgn;
    std::string_view inSgf;
};

inline constexpr auto glyphs = std::to_array<Glyph>({{"!", "$1", "TE[1]"},
                                                     {"?", "$2", "BM[1]"},
                                                     {"!!", "$3", "TE[2]"},
                                                     {"??", "$4", "BM[2]"},
                                                     {"!?", "$5", "IT[]"},
                                                     {"?!", "$6", "DO[]"}});

/// Null if none has that spelling.
constexpr const Glyph* findGlyph(std::string_view Glyph::* spelling, std::string_view text) {
    for (const Glyph& glyph : glyphs)
        if (glyph.*spelling == text)
            return &glyph;
    return nullptr;
}

/// Removes the one that a comment starts with, if any.
constexpr const Glyph* takeGlyph(std::string_view& comment) {
    const std::string_view word = comment.substr(0, comment.find(' '));
    const std::string_view rest = comment.substr(word.size() + (word == comment ? 0 : 1));
    const Glyph* glyph = rest.find_first_of(" \n") == 0 ? nullptr : findGlyph(&Glyph::sign, word);
    if (glyph != nullptr)
        comment = rest;
    return glyph;
}

} // namespace quadrille
