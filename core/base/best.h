#pragma once

#include <type_traits>
#include <vector>

namespace quadrille {

/// Every item that shares the highest score, so that a player can break the tie at random.
template <class T, class Scorer>
std::vector<T> allBest(const std::vector<T>& items, Scorer scoreOf) {
    std::vector<T> best;
    std::invoke_result_t<Scorer, const T&> highest{};
    for (const T& item : items) {
        const auto score = scoreOf(item);
        if (best.empty() || score > highest) {
            best.clear();
            highest = score;
        }
        if (score == highest)
            best.push_back(item);
    }
    return best;
}

} // namespace quadrille
