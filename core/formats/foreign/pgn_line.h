#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What one line of a PGN, or of the e-mail around it, is made of.

namespace quadrille::pgn {

using Words = std::span<const std::string>;

inline constexpr std::size_t maxLineBytes = std::size_t{1024} * 1024;

/// `[Name "value"]`, with the rest of its line.
struct Tag {
    std::string_view before;
    std::string name;
    std::string value;
    std::string_view after;
};

std::optional<Tag> firstTagOf(std::string_view line);
/// Whether it opens with a bracket, a name and a quote.
bool startsWithTag(std::string_view line);
/// For text that is no tag: the name of the one that it opens like, if that decides the game.
std::optional<std::string> brokenTagOf(std::string_view text);

/// Adds the words of text that holds no comment. A parenthesis is a word of its own, and so is the
/// "!" of "K10!", as "$1".
void addWords(std::string_view text, std::vector<std::string>& words);
/// Removes a label such as the "My game:" before the moves, and gives it. Unless `anyStart` is set,
/// those moves must start on the centre.
std::string takeLabel(std::vector<std::string>& words, bool anyStart);
/// The moves of a word such as "h8i9j7", and any result after it.
/// Empty for any other words.
std::vector<std::string> movesOfString(Words words);

/// A parenthesis, a glyph such as "$2", or a comment with its opening brace or semicolon.
bool isAnnotation(std::string_view word);
/// The same words without those.
std::vector<std::string> withoutAnnotations(Words words);

/// A result in its plain spelling, "?" for an unknown one, "resign" or "forfeit".
std::optional<std::string_view> endingOf(std::string_view word);
bool isMove(std::string_view word);
/// A move, or what may be one mistyped.
bool resemblesAMove(std::string_view word);

// These take words without annotations.

/// Whether they are moves rather than a sentence.
bool areMoves(Words words);
/// Whether a move or a result could be lost by passing over them.
bool mayHideAMove(Words words);
/// The first word after any "1.", in upper case.
std::string firstMoveOf(Words words);
bool startOnTheCentre(Words words);

} // namespace quadrille::pgn
