#pragma once

#include "core/formats/numbered_line.h"
#include "core/game/colour.h"
#include "core/game/record.h"

// The records of pente.org, and plain lists of moves.

namespace quadrille::pente {

/// Each position is kept for undo, so this bounds the memory that a game can claim.
inline constexpr std::size_t maxMoves = 2000;

/// A game as a file gives it, not yet held against the rules.
struct Transcript {
    struct Word {
        std::string text = {};
        int line = 0;
    };

    /// Under PGN's names, in lower case.
    std::map<std::string, Word, std::less<>> tags;
    std::vector<Word> moves;
    /// The result or the resignation that closes the moves.
    std::optional<Word> ending;
    /// What kept the rest of the moves from being read.
    std::optional<Text> fault;
    /// Where the text stops, if it looks cut short. Only a win on the board shows that it is not.
    std::optional<int> cutAtLine;

    void addMove(std::string_view text, int line);
    /// The first fault stands, and no move is taken after it.
    void fail(int line, const Text& reason);
};

/// Also reads moves without any tag.
std::vector<Transcript> readPgn(std::string_view text);
/// The main line of each tree. None if the text is no SGF.
std::vector<Transcript> readSgf(std::string_view text);

/// Tells the format from the content.
Result<FoundGames> findGames(std::string_view text);
/// As the site writes it.
std::string formatPgn(const Record& record);

/// A game as a list of moves gives it: stones only, and the result by colour.
struct StoneList {
    std::vector<NodeId> nodes;
    ColourOutcome outcome;
};
StoneList stonesOf(const GameTree& tree);

} // namespace quadrille::pente
