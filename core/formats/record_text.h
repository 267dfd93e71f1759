#pragma once

#include "core/game/record.h"

// Quadrille's own record format, which docs/files.md describes.
namespace quadrille {

inline constexpr int recordFormatVersion = 2;

std::string formatRecord(const Record& record);
/// Replays the text through the rules. An error names the line.
Result<Record> parseRecord(std::string_view text, const GameList& games);
/// Each of our own records in the text, whatever stands round them.
FoundGames findRecords(std::string_view text, const GameList& games);
/// The text with the lines of our own records left blank, so that no other reader takes one of
/// their comments for a game.
std::string withoutRecords(std::string_view text);

} // namespace quadrille
