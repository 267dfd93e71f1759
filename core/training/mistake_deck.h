#pragma once

#include "core/exercises/exercise.h"
#include "core/training/learner.h"

#include <QDate>

namespace quadrille {

/// One player's mistakes in one game, to be tried again.
class MistakeDeck {
public:
    explicit MistakeDeck(Learner learner);

    /// Adds the mistakes and blunders of that seat and its missed wins in one, unless they are
    /// known, and gives their ids. From a loss without any, it takes the costliest move.
    std::vector<std::string> add(const GameTree& tree, const Review& review, Seat seat,
                                 QDate today);
    /// The ids, the longest due first.
    std::vector<std::string> dueOn(QDate today) const;
    /// The first day after today on which one is due.
    std::optional<QDate> nextDayAfter(QDate today) const;
    /// Nothing for an id that is not in the deck, or is damaged.
    std::optional<Exercise> exercise(const std::string& id) const;
    /// Takes the first attempt of a sitting.
    void record(const std::string& id, bool isSolved, QDate today);

private:
    void save();

    Learner learner_;
    std::vector<Mistake> cards_;
};

} // namespace quadrille
