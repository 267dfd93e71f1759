#pragma once

#include "core/arena/score.h"
#include "core/game/strategy.h"
#include "core/pente/pattern_table.h"
#include "core/pente/rules.h"

// The program of Jeux & Stratégie no. 35. It does no search: each stone adds marks to the points on
// its four lines, and it plays the point of greatest value.

namespace quadrille::pente {

using PointValues = Grid<std::int64_t>;

/// What each empty point is worth to `own` after the moves of the game so far.
PointValues magazineValues(const State& state, Colour own, const PatternTable& table);
Cell playWithTable(const State& state, const PatternTable& table, std::uint64_t seed);
Cell playMagazine(const State& state, const MoveRequest& request);

/// The table's score against the standard one, from level openings. `report` hears it as it grows.
Score challengeStandardTable(const PatternTable& table, int games, const std::stop_token& stop,
                             const std::function<void(const Score&)>& report);

} // namespace quadrille::pente
