#pragma once

#include "app/train/naval/batches.h"
#include "core/naval/odds/odds.h"

#include <map>

namespace quadrille::train {

/// Judges each shot of a game by all the shots after it, since a good pattern pays only at the end.
/// Two corrections leave the mean of that judgement as it is and remove most of its noise: the luck
/// of each answer is taken out, and so is what such a position usually costs.
class ShotCredit {
public:
    /// Call it before the answer is on the chart.
    void addShot(const naval::Evidence& evidence, const naval::Odds& odds,
                 const naval::Chart& chart, const naval::Fleet& fleet, Cell target);
    /// The shots that each one saved, where that can be told yet.
    std::vector<std::optional<double>> endGame();

private:
    /// By what a shot finds: water, then an unhit ship of each length, then a wounded one.
    template <class T>
    using ByShotResult = naval::ByLength<T>;
    static constexpr std::size_t water = 0;
    static constexpr std::size_t woundedShip = naval::longestShip + 1;
    /// Positions that should take about as long to finish: ships by length, hits, and room.
    using Stage = std::tuple<naval::ByLength<int>, std::size_t, long>;

    /// The shots that games took from one stage on.
    struct StageAverages {
        Average always;
        ByShotResult<Average> after;
    };

    struct Entry {
        StageAverages* averages = nullptr;
        /// The misses still to come, in positions with the same ships truly unhit.
        Average* usualMisses = nullptr;
        int shipCellsLeft = 0;
        ByShotResult<double> chances{};
        std::size_t shotResult = water;

        /// The shots that this finding should cost, beyond what the target should have.
        double badLuck() const;
    };

    std::map<Stage, StageAverages> averages_;
    std::map<Stage, Average> usualMisses_;
    std::vector<Entry> game_;
};

} // namespace quadrille::train
