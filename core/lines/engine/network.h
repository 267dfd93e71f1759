#pragma once

#include "core/lines/engine/line_shapes.h"
#include "core/lines/rules.h"

#include <string>
#include <string_view>
#include <vector>

// The weights of the evaluation network. resources/networks/README.md describes it and its
// training.

namespace quadrille::lines::engine {

/// For each side's point of view.
inline constexpr int channels = 16;
inline constexpr int inputs = 2 * channels;
inline constexpr int hiddenUnits = 32;
/// From none to four captured pairs.
inline constexpr int captureLevels = 5;

/// The whole numbers that stand for 1.
inline constexpr int featureScale = 64;
inline constexpr int weightScale = 256;
inline constexpr int maxFeature = 127;
inline constexpr int maxWeight = 1023;
/// The board's total of a feature is divided by this before the hidden layer.
inline constexpr int poolDivisor = 8;

/// A line is the content of a point and its key. Walls only ever end a line, which leaves 121 cases
/// on each side.
inline constexpr int halfLines = 121;
inline constexpr int lineCount = 3 * halfLines * halfLines;

inline constexpr auto halfLineIndex = [] {
    std::array<std::uint8_t, 256> index{};
    std::uint8_t next = 0;
    for (unsigned half = 0; half < index.size(); ++half) {
        const unsigned walls = half & half >> 1U & 0x55U;
        if (((walls << 2U) & ~walls & 0x55U) == 0)
            index[half] = next++;
    }
    return index;
}();

/// The key has the four points after the centre in its low byte and the four before it in the high
/// one, each the nearest first.
constexpr int lineIndex(Content centre, LineKey key) {
    return (centre * halfLines + halfLineIndex[key >> 8U]) * halfLines + halfLineIndex[key & 0xffU];
}

/// The same for the four points before the centre, as the board has them: the furthest first.
inline constexpr auto backHalfIndex = [] {
    std::array<std::uint8_t, 256> index{};
    for (unsigned half = 0; half < index.size(); ++half)
        index[half] =
            halfLineIndex[(half & 3U) << 6U | (half & 12U) << 2U | (half & 48U) >> 2U | half >> 6U];
    return index;
}();

/// `line` starts four points before the centre.
constexpr int lineIndex(std::uint64_t line) {
    return (static_cast<int>(line >> 8U & 3U) * halfLines + backHalfIndex[line & 0xffU]) *
               halfLines +
           halfLineIndex[line >> 10U & 0xffU];
}

/// Lines that read the same backwards share a pattern, and a pattern has one row of weights.
struct Patterns {
    /// By line: its pattern as each side sees it, with that side's stones as the first side's.
    std::vector<PerColour<int>> ofLine;
    /// By pattern. Pattern 0 is every line without a stone, and its weights are 0.
    std::vector<std::pair<Content, LineKey>> examples;
};
const Patterns& patterns();

/// One row for the side to move's captures, and one for its opponent's. They are added.
template <class Number, std::size_t Length>
using ByCaptures = std::array<std::array<std::array<Number, Length>, captureLevels>, 2>;

/// The layers above the patterns. The inputs are the side to move's channels, then its opponent's.
template <class Number>
struct Heads {
    std::array<std::array<Number, hiddenUnits>, inputs> hidden;
    ByCaptures<Number, hiddenUnits> hiddenBias;
    std::array<Number, hiddenUnits> value;
    ByCaptures<Number, inputs> policy;

    /// Visits every weight, in the order of the file.
    template <class Self, class Visit>
    static void forEachWeight(Self& heads, Visit visit) {
        const auto visitRows = [&](auto& rows) {
            for (auto& row : rows)
                for (auto& weight : row)
                    visit(weight);
        };
        visitRows(heads.hidden);
        for (const int whose : {0, 1}) {
            visitRows(heads.hiddenBias[whose]);
            visitRows(heads.policy[whose]);
        }
        for (auto& weight : heads.value)
            visit(weight);
    }
};

/// The first side's channels, then the second's.
struct alignas(2 * inputs) Inputs : std::array<std::int16_t, inputs> {};

/// Each feature, added up over the board.
struct alignas(Inputs) Totals : std::array<std::uint16_t, inputs> {};

/// Where an input of the heads, which count from the side to move, stands in Inputs.
constexpr int placeOf(int input, Colour toMove) {
    return toMove == Colour::First ? input : (input + channels) % inputs;
}

class Network {
public:
    /// A line's weights for the first side's channels, then for the second's.
    struct alignas(inputs) Row : std::array<std::int8_t, inputs> {};

    /// `patternWeights` has `channels` numbers a pattern.
    static std::string serialise(const std::vector<std::int8_t>& patternWeights,
                                 const Heads<std::int16_t>& heads);
    static Result<Network> parse(std::string_view bytes);
    /// Of the two that ship, the one for games with captures or the one for those without. Each is
    /// unpacked when first asked for.
    static const Network& standardFor(const Rules& rules);

    const Row& row(int line) const { return rows_[line]; }
    const Inputs& hiddenWeights(Colour toMove, int unit) const {
        return hiddenWeights_[toMove][unit];
    }
    const Heads<std::int16_t>& heads() const { return heads_; }

private:
    Network() = default;

    std::vector<Row> rows_;
    Heads<std::int16_t> heads_{};
    /// The hidden layer again, laid out for speed.
    PerColour<std::array<Inputs, hiddenUnits>> hiddenWeights_{};
};

} // namespace quadrille::lines::engine
