#pragma once

#include "core/game/analysis.h"
#include "core/lines/engine/solver.h"

// Lines of play, as the coach shows them.

namespace quadrille::lines {

/// The chance of winning that goes with a score of the engine.
double chanceOf(int score);
/// The chance must be neither 0 nor 1.
int scoreOfChance(double chance);
/// For the side that would move next. Nothing while the game goes on.
std::optional<int> finalScoreOf(const State& state);

/// The moves of a forced win for the side to move, from `first` on, against the longest defence. It
/// stops short where a step cannot be proved within the limits.
std::vector<Cell> winningLine(State state, Cell first, const engine::SearchLimits& limits);
/// The move, then the opponent's forced win from `answer` on.
std::vector<Cell> losingLine(const State& state, Cell first, Cell answer,
                             const engine::SearchLimits& limits);
/// The move, then what a search of each position would play, up to that many moves.
std::vector<Cell> likelyLine(State state, Cell first, std::size_t length,
                             const engine::SearchLimits& limits);
/// Numbered stones, and the stones that they capture. A point that is played twice shows its first
/// number.
BoardMarks marksOf(State state, std::span<const Cell> line);
AnalysisLine lineOf(const State& state, std::span<const Cell> moves, double chance, int provedIn,
                    int depth);

} // namespace quadrille::lines
