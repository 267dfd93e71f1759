#pragma once

#include <algorithm>
#include <array>
#include <ostream>
#include <utility>

namespace quadrille::train {

template <std::size_t Length>
void addTo(std::array<float, Length>& sum, const std::array<float, Length>& row,
           double factor = 1) {
    for (std::size_t i = 0; i < Length; ++i)
        sum[i] += static_cast<float>(factor) * row[i];
}

struct Average {
    double value = 0;
    int count = 0;

    /// Follows the last few hundred values.
    void add(double next) { value += (next - value) / std::min(++count, 300); }
};

/// `play` gives a game's shots, and `step` takes the number of the batch, from 1.
template <class Play, class Step>
void runBatches(int games, int batchSize, std::ostream& log, Play play, Step step) {
    const int reportEvery = std::max(1, games / 10);
    double shots = 0;
    for (int game = 1; game <= games; ++game) {
        shots += play();
        if (game % batchSize == 0)
            step(game / batchSize);
        if (game % reportEvery == 0)
            log << game << " of " << games << " games: " << std::exchange(shots, 0) / reportEvery
                << " shots\n"
                << std::flush;
    }
}

} // namespace quadrille::train
