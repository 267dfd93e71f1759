#include "core/game/match.h"

#include <algorithm>

namespace quadrille {
namespace {

constexpr std::size_t freeMoves = 2;

/// 1 if this game adds that outcome to the score. A practice game's result is in it already.
int countOf(const Record& record, Outcome outcome) {
    return !record.practice && record.tree.outcome() == outcome ? 1 : 0;
}

} // namespace

MatchTerms termsOf(const Record& record) {
    return {record.clock, record.gameOfSet > 0};
}

void startMatch(Record& record, const MatchTerms& terms) {
    record.clock = terms.clock;
    record.gameOfSet = terms.playsSets ? 1 : 0;
    record.earlierWins = {};
    record.earlierDraws = 0;
}

void continueMatch(const Record& last, Record& next) {
    startMatch(next, termsOf(last));
    if (isSetHalfway(last))
        next.gameOfSet = 2;
    if (next.gameOfSet == 1)
        return;
    next.earlierWins[next.playerOne] = winsOf(last, last.playerOne);
    next.earlierWins[opponent(next.playerOne)] = winsOf(last, opponent(last.playerOne));
    next.earlierDraws = drawsOf(last);
}

bool hasResult(const Record& record) {
    return record.tree.isOver() || record.practice;
}

bool isSetHalfway(const Record& record) {
    return hasResult(record) ? record.gameOfSet == 1
                             : record.gameOfSet == 2 && !record.hasBeenPlayed();
}

int winsOf(const Record& record, Seat seat) {
    return record.earlierWins[seat] + countOf(record, winFor(seat));
}

int drawsOf(const Record& record) {
    return record.earlierDraws + countOf(record, Outcome::Draw);
}

bool isTimed(const Record& record) {
    return record.clock && record.tree.ply() >= freeMoves && !record.tree.isOver();
}

std::chrono::milliseconds timeLeft(const Record& record, Seat seat) {
    using std::chrono::milliseconds;
    milliseconds left = record.clock->initial;
    for (const NodeId id : record.tree.playedLine()) {
        const Node& node = record.tree.node(id);
        if (node.seat == seat && node.termination == Termination::Time)
            return {};
        if (node.seat == seat && node.ply > freeMoves && !node.termination)
            left += record.clock->increment -
                    std::min(left, record.tree.annotations(id).time.value_or(milliseconds()));
    }
    return left;
}

} // namespace quadrille
