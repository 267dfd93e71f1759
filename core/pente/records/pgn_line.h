#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What one line of a PGN, or of the e-mail around it, is made of.

namespace quadrille::pente::pgn {

using Words = std::span<const std::string_view>;

/// `[Name "value"]`, with the rest of its line.
struct Tag {
    std::string_view before;
    std::string name;
    std::string_view value;
    std::string_view after;
};
std::optional<Tag> firstTagOf(std::string_view line);
/// For text that is no tag: the name of the one that it opens like, if that decides the game.
std::optional<std::string> brokenTagOf(std::string_view text);

/// Without a label, as in "My game: K10 L9", and without marks such as the "!" of "K10!".
std::vector<std::string_view> wordsOf(std::string_view text);
/// A result in its plain spelling, "?" for an unknown one, or "resign".
std::optional<std::string_view> endingOf(std::string_view word);
/// A point, or what may be one mistyped.
bool resemblesAPoint(std::string_view word);
/// Whether they are moves rather than a sentence.
bool areMoves(Words words);
/// Whether a move or a result could be lost by passing over them.
bool mayHideAMove(Words words);
bool startOnTheCentre(Words words);

} // namespace quadrille::pente::pgn
