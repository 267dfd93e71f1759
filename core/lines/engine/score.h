#pragma once

// A score is an evaluation, a likely win or a win, for the side to move, or the negative of one.

namespace quadrille::lines::engine {

/// A score of this much is odds of e to 1.
inline constexpr int scoreScale = 200;
inline constexpr int maxEvaluation = 4000;
/// A win against every legal defence scores this, less its distance in plies.
inline constexpr int winScore = 30'000;
/// The same for a win against only the defences that the search thought worth trying.
inline constexpr int likelyWinScore = 10'000;
/// It parts the two.
inline constexpr int winThreshold = 20'000;

constexpr bool isWin(int score) {
    return score > winThreshold;
}

constexpr bool isLoss(int score) {
    return isWin(-score);
}

constexpr bool isDecisive(int score) {
    return isWin(score) || isLoss(score);
}

/// These three hold for a likely result too.
constexpr bool seemsWon(int score) {
    return score > likelyWinScore / 2;
}

constexpr bool seemsLost(int score) {
    return seemsWon(-score);
}

constexpr bool seemsDecided(int score) {
    return seemsWon(score) || seemsLost(score);
}

/// For a score that seems decided.
constexpr int pliesToEnd(int score) {
    return (isDecisive(score) ? winScore : likelyWinScore) - (score > 0 ? score : -score);
}

/// The same in the winner's moves.
constexpr int movesToEnd(int score) {
    return (pliesToEnd(score) + 1) / 2;
}

/// Turns a loss into a likely one, and leaves any other score as it is.
constexpr int doubtLoss(int score) {
    return isLoss(score) ? pliesToEnd(score) - likelyWinScore : score;
}

} // namespace quadrille::lines::engine
