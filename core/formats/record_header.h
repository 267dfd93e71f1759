#pragma once

#include "core/formats/numbered_line.h"
#include "core/game/record.h"

namespace quadrille {

/// The "key: value" lines of a record, between its first line and "moves:".
class RecordHeader {
public:
    static Result<RecordHeader> read(NumberedLines lines);

    /// Empty if the key, which is in lower case, is not there.
    std::string_view value(std::string_view key) const;
    /// The record without its moves.
    Result<Record> startRecord(const GameList& games) const;
    /// Checks the result and its reason, where they are given, against the moves.
    Status checkResult(const GameTree& tree) const;

private:
    Result<GameTree> startTree(const GameList& games) const;

    /// Each line's value, by its key in lower case.
    std::map<std::string, NumberedLine, std::less<>> fields_;
    std::vector<Tag> tags_;
};

Text missingLine(std::string_view key);

} // namespace quadrille
