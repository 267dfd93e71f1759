#pragma once

#include "core/lines/opening.h"

// Renju's Taraguchi-10 opening. Each of the first five stones goes within a square round the
// centre, and the other player may then swap colours. Instead of the fourth swap, Black may offer
// ten fifth moves, anywhere, of which White keeps one.
namespace quadrille::lines::taraguchi {

inline constexpr std::size_t stonesAtOffer = 4;
inline constexpr std::size_t offerCount = 10;
/// The next stone after these is ordinary play.
inline constexpr std::size_t openingStones = 5;

Phase phaseOf(const State& state);
/// How far from the centre the next stone may go. Nothing if it may go anywhere.
std::optional<int> reachOf(const State& state);
/// The empty ones, where there is a reach.
std::vector<Cell> pointsInReach(const State& state);
/// Those that are not symmetrical to one that has been offered.
std::vector<Cell> pointsToOffer(const State& state);
/// For any move but a pass.
Result<State> play(const State& state, const StoneOrChoice& move);

} // namespace quadrille::lines::taraguchi
