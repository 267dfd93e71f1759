#pragma once

namespace quadrille::lines::engine {

/// A score of this much is odds of e to 1.
inline constexpr int scoreScale = 200;
inline constexpr int maxEvaluation = 4000;
/// A win scores this, less its distance in plies. The search prunes, so such a score is no proof.
inline constexpr int winScore = 30'000;

constexpr bool isWin(int score) {
    return score > winScore / 2;
}

constexpr bool isLoss(int score) {
    return score < -winScore / 2;
}

constexpr bool isDecisive(int score) {
    return isWin(score) || isLoss(score);
}

} // namespace quadrille::lines::engine
