#pragma once

#include "core/formats/foreign/transcript.h"
#include "core/formats/text_cursor.h"

#include <array>

// SGF, as gomoku programs write it and as pente.org does. The site names its points "K10", and
// calls the first player White although that player's moves are B.

namespace quadrille::sgf {

/// The properties that only describe a game, with the tag of the same meaning.
inline constexpr auto descriptiveProperties =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"EV", "Event"},
                                                                  {"RO", "Round"},
                                                                  {"SC", "Section"},
                                                                  {"PC", "Site"},
                                                                  {"DT", "Date"},
                                                                  {"TM", "TimeControl"},
                                                                  {"GN", "Title"},
                                                                  {"US", "Annotator"}});

/// Quadrille's own, for a set-up: the stones that each colour has captured.
inline constexpr PerColour<std::string_view> capturedProperties{"CAPB", "CAPW"};

/// And for the swaps of a renju opening.
inline constexpr std::string_view swapsProperty = "SWAPS";

/// In the order of Markup::Shape.
inline constexpr std::array<std::string_view, 5> markProperties{"CR", "SQ", "TR", "MA", "LB"};

/// Gives the game the tags that stand for the properties before its first move.
void addGameInfo(Transcript& game, const std::vector<Transcript::Field>& properties);

/// Whether the text opens with a parenthesis, a semicolon, and a property or a further node.
bool startsWithTree(std::string_view text);
/// Reads the tree that starts at the cursor, and moves past it.
Transcript readTree(TextCursor& text);

} // namespace quadrille::sgf
