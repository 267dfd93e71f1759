#pragma once

#include "core/game/record.h"

// Quadrille's own record format, which docs/files.md describes.

namespace quadrille {

inline constexpr int recordFormatVersion = 1;

std::string formatRecord(const Record& record);

/// Replays the text through the rules. An error names the line.
Result<Record> parseRecord(std::string_view text, const GameList& games);
/// Each of our own records in the text, whatever stands round them.
FoundGames findRecords(std::string_view text, const GameList& games);

/// Names the line of a file where something is wrong.
Text atLine(int number, const Text& reason);

} // namespace quadrille
