#pragma once

#include "core/formats/found_game.h"
#include "core/formats/text_cursor.h"
#include "core/game/record.h"

// Quadrille's own record format, which docs/files.md describes.
namespace quadrille {

inline constexpr int recordFormatVersion = 3;

std::string formatRecord(const Record& record);
/// Replays the text through the rules. An error names the line.
Result<Record> parseRecord(std::string_view text, const GameList& games);
/// The record without its moves, from its text as far as "moves:".
std::optional<Record> parseRecordHeader(std::string_view text, const GameList& games);
/// Whether it is the first line of a record.
bool isRecordStart(std::string_view line);
/// Takes the record that starts at the cursor, with the text after it up to where `startsAnyGame`.
FoundGame takeRecord(TextCursor& text, const GameList& games,
                     const std::function<bool(const TextCursor&)>& startsAnyGame);

} // namespace quadrille
