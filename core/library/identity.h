#pragma once

#include "core/game/record.h"

#include <QtGlobal>

namespace quadrille::library {

/// What makes two records copies of one game, in whatever formats they came.
struct Identity {
    /// Of the rules, the starting position, the stones, the players' names and the date.
    quint64 hash = 0;
    /// A copy may lack these two. The first counts the seconds of the day, or is -1.
    qint32 time = -1;
    ColourOutcome outcome = ColourOutcome::Undecided;

    static Identity of(const Record& record);

    /// If the other could be the same game, takes over what it knows.
    bool absorb(const Identity& other);
};

/// `Record::started`, or else a date that version 0.2 could only keep as a tag.
std::string startOf(const Record& record);

/// The start of the id of a game's analysis. It stays the same as the game goes on, or is annotated
/// elsewhere.
std::string analysisOriginOf(const Record& record);
/// The whole id, which tells those versions apart.
std::string analysisIdOf(const Record& record);

/// The first digits of a text's hash, as many as an origin has.
std::string digitsOf(const std::string& text);
/// The part of an origin's text that keeps analyses under different rules apart.
std::string settingOf(const GameTree& tree, const std::string& setUp);
quint64 hashOf(const std::string& text);
/// Other formats leave the rule for an opening to be told from the moves, so it does not count.
const std::string& identifyingRules(const GameTree& tree);

} // namespace quadrille::library
