#pragma once

#include "core/formats/foreign/pgn_line.h"
#include "core/formats/foreign/transcript.h"
#include "core/formats/move_words.h"

#include <functional>

namespace quadrille {

/// Reads PGN and bare lists of moves, a line at a time. Prose may stand before a game and after it.
/// Anywhere else it could be a mistyped move, so it is a fault.
class PgnReader {
public:
    /// If `lineOpening` is not empty, each line that starts with that move is a game of its own.
    PgnReader(std::string lineOpening, std::function<void(Transcript)> onGame)
        : lineOpening_(std::move(lineOpening)), onGame_(std::move(onGame)) {}

    /// `following` is all the text after that line.
    void readLine(std::string_view line, int number, std::string_view following);
    /// Whether a game has begun and has no result yet.
    bool isOpen() const { return isStarted() && !game_.ending; }
    bool isInComment() const { return draft_.openComment.has_value(); }
    /// Ends the game, since one in another format starts here. Gives the headings above that one.
    std::vector<Transcript::Word> interrupt();
    /// `isLineEnded` tells whether the text's last line has its line end.
    void finish(bool isLineEnded);

private:
    /// What is known of the game being read, besides its transcript.
    struct Draft {
        MoveNumbering numbering;
        /// The move that the next one follows, and the same for each enclosing line.
        std::size_t cursor = 0;
        std::vector<std::size_t> enclosing;
        /// Set from an opening parenthesis to its first move: the comments meant for that move.
        std::optional<std::string> variationComment;
        bool startsAsAGame = false;
        /// Even if a fault kept them out of the transcript.
        bool hasMoves = false;
        bool hasLabel = false;
        int lastLineWithMoves = 0;
        /// The name of the tag that is the game's fault.
        std::string brokenTag;
        /// A fault if moves follow it, or if there are none at all.
        std::optional<Text> prose;
        /// With its brace, and the line on which it opened.
        std::optional<Transcript::Word> openComment;
        bool isCommentClosedLater = false;
        /// The move and the line of the last comment that followed a semicolon.
        std::pair<std::size_t, int> lastLineComment = {0, -1};
    };

    bool isStarted() const { return !game_.tags.empty() || game_.hasMoves() || game_.fault; }
    bool endsWithItsLine() const;
    /// A few points that an e-mail mentions.
    bool isRemark() const;
    bool startsAnotherGame(pgn::Words words, bool isString, bool hasLabel) const;
    void finishGame();
    void forgetGame();
    void prepareForTag(std::string_view name);
    void readText(std::string_view text);
    void takeSwapWords(std::vector<std::string>& words);
    void readWords(pgn::Words all, std::string_view text, std::string_view label, bool isString);
    void noteHeading(std::string_view text);
    bool isProse(pgn::Words words, bool startsAsAGame) const;
    void noteProse(pgn::Words words);
    void readWord(std::string_view word);
    void readAnnotation(std::string_view word);
    void readComment(std::string_view word);
    void noteEnding(std::string_view ending);

    std::string lineOpening_;
    std::function<void(Transcript)> onGame_;
    Transcript game_;
    Draft draft_;
    std::vector<Transcript::Word> headings_;
    /// Set while the last line is prose that ends with a point, and so may hold the first moves.
    std::optional<Text> proseWithMoves_;
    int line_ = 0;
    bool followsGap_ = true;
    bool followsOtherFormat_ = false;
};

/// The move with which most lines of the text start, if each of them is a game. `playsAsOneGame`
/// is asked of their moves together, since a captured stone can be played again.
std::string lineOpeningOf(std::string_view text,
                          const std::function<bool(const Transcript&)>& playsAsOneGame);

} // namespace quadrille
