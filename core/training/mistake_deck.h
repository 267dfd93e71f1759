#pragma once

#include "core/game/record.h"
#include "core/lines/training/exercise.h"
#include "core/storage/progress_store.h"

#include <QDate>

namespace quadrille {

/// One player's mistakes in one game, to be tried again. One that is put right at the first attempt
/// is done. One that is failed comes back the next day, then after three days and after seven.
class MistakeDeck {
public:
    /// The store must outlive it.
    MistakeDeck(ProgressStore& store, const GameKind& kind, const std::string& player);

    /// Adds the mistakes and blunders of that seat, unless they are known, and gives their ids.
    std::vector<std::string> add(const GameTree& tree, const Review& review, Seat seat,
                                 QDate today);
    /// The ids, the longest due first.
    std::vector<std::string> dueOn(QDate today) const;
    /// The first day after today on which one is due.
    std::optional<QDate> nextDayAfter(QDate today) const;
    /// Nothing for an id that is not in the deck, or is damaged.
    std::optional<lines::Exercise> exercise(const std::string& id) const;
    /// Takes the first attempt of a sitting.
    void record(const std::string& id, bool isSolved, QDate today);

private:
    /// One line of the store's list: the day, the step, the two moves and the position.
    struct Card {
        /// Invalid once it is done.
        QDate due;
        /// 0 until it is failed, then one more with each success.
        int step = 0;
        /// The mistake, and the move that the coach offered. Both are "-" for a missed win
        /// that version 0.1 kept.
        std::string played;
        std::string better;
        std::string position;
    };

    void takeOverMissedWins(const std::string& player);
    void save();

    ProgressStore& store_;
    const GameKind& kind_;
    QString listName_;
    std::vector<Card> cards_;
};

} // namespace quadrille
