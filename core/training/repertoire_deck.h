#pragma once

#include "core/game/repertoire.h"
#include "core/training/learner.h"

#include <set>

namespace quadrille {

/// The moves of one player's repertoires that they have missed, to be asked again on later days.
class RepertoireDeck {
public:
    explicit RepertoireDeck(Learner learner) : learner_(std::move(learner)) {}

    /// The hashes of those of its positions that are due.
    std::set<std::uint64_t> dueIn(const Repertoire& repertoire, QDate today) const;
    /// Those with a position that is due come first, and the rest in an order that the seed gives.
    std::vector<Repertoire::Line> linesFor(const Repertoire& repertoire, QDate today,
                                           std::uint64_t seed) const;
    void record(std::uint64_t position, bool isRight, QDate today) const;

private:
    Learner learner_;
};

} // namespace quadrille
