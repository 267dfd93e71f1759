#pragma once

#include "app/train/operands.h"
#include "core/arena/score.h"
#include "core/base/result.h"

namespace quadrille::train {

/// One level's score against a weaker one, both given by their rank.
struct Pairing {
    int stronger;
    int weaker;
    Score score;
};

/// The Elo ratings that make those scores likeliest, by rank, with a mean of 1,500. Two
/// neighbours are given one more draw, and are never more than 600 points apart: games tell no more
/// of a level that never scores.
std::vector<double> fitRatings(int levels, std::vector<Pairing> pairings);

Status printRatings(const Operands& operands);

} // namespace quadrille::train
