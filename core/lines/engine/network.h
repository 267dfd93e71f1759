#pragma once

#include "core/lines/engine/line_patterns.h"

#include <string_view>

// The weights of the evaluation network. resources/networks/README.md describes it and its
// training.

namespace quadrille::lines::engine {

/// For each side's point of view. Two channels are multiplied to make a feature.
inline constexpr int channels = 32;
inline constexpr int featuresPerSide = channels / 2;
inline constexpr int featureCount = 2 * featuresPerSide;
inline constexpr int firstUnits = 64;
inline constexpr int secondUnits = 32;
/// The first layer has that many sets of weights for each side. `bucketOf` chooses among them.
inline constexpr int bucketCount = 8;

/// The whole numbers that stand for 1.
inline constexpr int featureScale = 64;
inline constexpr int weightScale = 256;

/// Two rows can be added within a byte.
inline constexpr int maxRowWeight = 63;
inline constexpr int maxChannel = 127;
/// These two keep a layer's sums from overflowing.
inline constexpr int maxWeight = 1023;
inline constexpr int maxActivation = 20'000;
/// The board's total of a feature is divided by this before the first layer.
inline constexpr int poolDivisor = 8;

template <class Number, std::size_t Length>
struct alignas(64) Vector : std::array<Number, Length> {};

/// A byte for each of the first side's channels, then for the second's.
using Row = Vector<std::int8_t, std::size_t{2} * channels>;
/// The first side's, then the second's.
using Features = Vector<std::int16_t, featureCount>;
/// Each feature, added up over the board.
using Totals = Vector<std::uint16_t, featureCount>;

template <std::size_t Inputs, std::size_t Outputs>
struct Layer {
    std::array<Vector<std::int16_t, Inputs>, Outputs> weights;
    std::array<std::int16_t, Outputs> bias;
};

/// Where the layers take or give features, the side to move's come first.
struct Network {
    using FirstLayer = Layer<featureCount, firstUnits>;

    static Result<Network> parse(std::string_view bytes);
    /// The one that ships for those rules. Each is unpacked when first asked for.
    static const Network& standardFor(const Rules& rules);

    /// By line.
    std::vector<Row> rows;
    /// By the side to move's bucket times `bucketCount`, plus its opponent's.
    std::vector<FirstLayer> first;
    Layer<firstUnits, secondUnits> second;
    /// It reads the first layer's units, then the second's.
    Layer<firstUnits + secondUnits, 1> value;
    /// From the first layer's units, what each feature of a point adds to its priority.
    Layer<firstUnits, featureCount> policy;
};

} // namespace quadrille::lines::engine
