#pragma once

#include "core/people/profile.h"

// Spaced repetition. A card that is put right at the first attempt is done. One that is failed
// comes back the next day, then after three days and after seven.

namespace quadrille {

inline bool isDue(const Mistake& card, QDate today) {
    return card.due.isValid() && card.due <= today;
}

/// Takes the first attempt of a sitting.
inline void reschedule(Mistake& card, bool isSolved, QDate today) {
    constexpr std::array daysUntilAgain{1, 3, 7};
    // To solve one again before it is due proves little.
    if (isSolved && !isDue(card, today))
        return;
    if (isSolved && (card.step <= 0 || card.step >= std::ssize(daysUntilAgain))) {
        card.due = {};
        return;
    }
    card.step = isSolved ? card.step + 1 : 1;
    card.due = today.addDays(daysUntilAgain.at(card.step - 1));
}

} // namespace quadrille
