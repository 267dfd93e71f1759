#include "core/lines/engine/evaluator.h"

#include "core/lines/engine/kernels.h"

namespace quadrille::lines::engine {
namespace {

/// It keeps a priority within what a MoveList can hold.
constexpr int maxPolicyWeight = 32 * weightScale;

/// Writes a layer's units. `InputScale`, a power of two, stands for 1 in its inputs.
template <class Kernels, unsigned InputScale, std::size_t Inputs, std::size_t Outputs>
void runLayer(const Layer<Inputs, Outputs>& layer, const std::int16_t* inputs,
              std::int16_t* units) {
    const std::array<int, Outputs> sums = Kernels::multiply(layer, inputs);
    std::array<std::int16_t, Outputs> clipped{};
    for (std::size_t i = 0; i < Outputs; ++i)
        clipped[i] = static_cast<std::int16_t>(std::clamp(
            (sums[i] >> std::countr_zero(InputScale)) + layer.bias[i], 0, maxActivation));
    std::ranges::copy(clipped, units);
}

/// Where a side's features start among the features.
constexpr int startOf(Colour colour) {
    return colour == Colour::First ? 0 : featuresPerSide;
}

} // namespace

int bucketOf(const Board& board, Colour colour) {
    const Rules& rules = board.rules();
    if (!rules.hasCaptures())
        return rules.hasFoulsFor(colour) ? 1 : 0;
    static constexpr auto byStonesMissing =
        std::to_array({7, 7, 7, 6, 5, 4, 4, 3, 3, 2, 2, 1, 1, 1, 0});
    return byStonesMissing[std::clamp<int>(rules.capturedStonesToWin - board.captured(colour), 0,
                                           byStonesMissing.size() - 1)];
}

template <class Kernels>
void Evaluator::refreshRound(Point point) {
    constexpr unsigned lineLength = 2 * rowReach + 1;
    std::array<std::uint16_t, std::size_t{4} * lineLength> points;
    std::size_t count = 0;
    unroll<4>([&](unsigned axis) {
        const std::uint64_t line = board_.lines().from(point, axis, 2 * rowReach);
        const std::uint64_t isOnBoard = ~(line & line >> 1U);
        unroll<lineLength>([&](unsigned place) {
            const Point neighbour = point + (static_cast<int>(place) - rowReach) * axisSteps[axis];
            accumulator_.lines[neighbour][axis] =
                static_cast<std::uint16_t>(lineIndex(line >> 2 * place));
            if (place != rowReach || axis == 0) {
                points[count] = static_cast<std::uint16_t>(neighbour);
                count += isOnBoard >> 2 * (place + rowReach) & 1U;
            }
        });
    });
    Kernels::refresh(network_.rows, {points.data(), count}, accumulator_);
}

template <class Kernels>
void Evaluator::update() {
    if (std::exchange(seenHash_, board_.hash()) == board_.hash())
        return;
    PointSet changed{};
    for (const Colour colour : bothColours) {
        for (int row = 0; row < longestSide; ++row)
            changed[row] |= seen_[colour][row] ^ board_.stones(colour)[row];
        seen_[colour] = board_.stones(colour);
    }
    forEachPoint(changed, [this](Point point) { refreshRound<Kernels>(point); });

    const Colour own = board_.toMove();
    Vector<std::int16_t, featureCount> inputs{};
    for (const Colour colour : bothColours) {
        const int start = colour == own ? 0 : featuresPerSide;
        for (int i = 0; i < featuresPerSide; ++i)
            inputs[start + i] = static_cast<std::int16_t>(
                std::min<std::uint16_t>(accumulator_.totals[startOf(colour) + i], maxActivation));
    }
    const int buckets = bucketOf(board_, own) * bucketCount + bucketOf(board_, opponent(own));
    runLayer<Kernels, featureScale * poolDivisor>(network_.first[buckets], inputs.data(),
                                                  units_.data());
}

int Evaluator::score() {
    return withKernels([this]<class Kernels>(Kernels) {
        update<Kernels>();
        runLayer<Kernels, weightScale>(network_.second, units_.data(), &units_[firstUnits]);
        const int logit = PlainKernels::multiply(network_.value, units_.data())[0] / weightScale +
                          network_.value.bias[0];
        return std::clamp(logit * scoreScale / weightScale, -maxEvaluation, maxEvaluation);
    });
}

MoveList Evaluator::rank(const PointSet& points) {
    MoveList moves;
    withKernels([&]<class Kernels>(Kernels) {
        update<Kernels>();

        const auto sums = Kernels::multiply(network_.policy, units_.data());
        Features weights{};
        for (int i = 0; i < featureCount; ++i)
            weights[i] = static_cast<std::int16_t>(
                std::clamp(sums[i] / weightScale + network_.policy.bias[i], -maxPolicyWeight,
                           maxPolicyWeight));
        if (board_.toMove() == Colour::Second)
            std::swap_ranges(weights.data(), &weights[featuresPerSide], &weights[featuresPerSide]);
        forEachPoint(points, [&](Point point) {
            moves.add(point, Kernels::dot(accumulator_.features[point], weights) /
                                 (featureScale * weightScale / priorityScale));
        });
    });
    return moves;
}

} // namespace quadrille::lines::engine
