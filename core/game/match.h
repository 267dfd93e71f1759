#pragma once

#include "core/game/record.h"

// A match is a run of games between the same two players: its clocks, its sets and its score.

namespace quadrille {

struct MatchTerms {
    std::optional<TimeControl> clock = {};
    /// A set is two games, in which each player starts once.
    bool playsSets = false;

    friend bool operator==(const MatchTerms&, const MatchTerms&) = default;
};

MatchTerms termsOf(const Record& record);
/// Makes a game without a move the first of a match.
void startMatch(Record& record, const MatchTerms& terms);
/// Carries the terms and the score over to a game without a move. Each set starts from nothing.
void continueMatch(const Record& last, Record& next);
/// Whether the game is over, or has been.
bool hasResult(const Record& record);
/// Whether the game after this one is the second of a set.
bool isSetHalfway(const Record& record);
/// In the match or its present set, this game included.
int winsOf(const Record& record, Seat seat);
int drawsOf(const Record& record);

/// Whether the coming move counts against a clock. The first two of a game are free, so that no
/// clock runs before both players are there.
bool isTimed(const Record& record);
/// After the moves played, without the turn that is under way. The record must have a clock.
std::chrono::milliseconds timeLeft(const Record& record, Seat seat);

} // namespace quadrille
