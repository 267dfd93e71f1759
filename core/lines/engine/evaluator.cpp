#include "core/lines/engine/evaluator.h"

#include "core/lines/engine/kernels.h"

namespace quadrille::lines::engine {
namespace {

template <std::size_t Length>
std::array<int, Length> rowFor(const ByCaptures<std::int16_t, Length>& rows, const Board& board) {
    const auto& own = rows[0][captureLevel(board, board.toMove())];
    const auto& other = rows[1][captureLevel(board, opponent(board.toMove()))];
    std::array<int, Length> sum{};
    for (std::size_t i = 0; i < Length; ++i)
        sum[i] = own[i] + other[i];
    return sum;
}

} // namespace

template <class Kernels>
void Evaluator::refreshLine(Point point, unsigned axis) {
    const Content centre = board_.at(point);
    if (centre == Wall)
        return;
    const auto line =
        static_cast<std::uint16_t>(lineIndex(board_.lines().from(point, axis, rowReach)));
    const int old = std::exchange(lines_[point][axis], line);
    Kernels::replaceRow(network_.row(old), network_.row(line), sums_[point], totals_);
}

template <class Kernels>
void Evaluator::update() {
    PointSet changed{};
    for (const Colour colour : bothColours) {
        for (int row = 0; row < longestSide; ++row)
            changed[row] |= seen_[colour][row] ^ board_.stones(colour)[row];
        seen_[colour] = board_.stones(colour);
    }
    forEachPoint(changed, [this](Point point) {
        for (unsigned axis = 0; axis < 4; ++axis)
            for (int steps = -rowReach; steps <= rowReach; ++steps)
                refreshLine<Kernels>(point + steps * axisSteps[axis], axis);
    });
}

template <class Kernels>
int Evaluator::scoreTotals() const {
    constexpr int inputScale = featureScale * poolDivisor;
    const Heads<std::int16_t>& heads = network_.heads();
    // No real board comes near the cap, which lets the products be made in sixteen bits.
    Inputs totals{};
    for (int input = 0; input < inputs; ++input)
        totals[input] = static_cast<std::int16_t>(std::min<std::uint16_t>(totals_[input], 0x7fff));
    std::array<int, hiddenUnits> hidden = rowFor(heads.hiddenBias, board_);
    for (int unit = 0; unit < hiddenUnits; ++unit)
        hidden[unit] = hidden[unit] * inputScale +
                       Kernels::dot(totals, network_.hiddenWeights(board_.toMove(), unit));
    int value = 0;
    for (int unit = 0; unit < hiddenUnits; ++unit)
        value += std::clamp(hidden[unit] / inputScale, 0, 64 * weightScale) * heads.value[unit];
    return std::clamp(value / weightScale * scoreScale / weightScale, -maxEvaluation,
                      maxEvaluation);
}

int Evaluator::score() {
    return withKernels([this]<class Kernels>(Kernels) {
        update<Kernels>();
        return scoreTotals<Kernels>();
    });
}

MoveList Evaluator::rank(const PointSet& points) {
    MoveList moves;
    withKernels([&]<class Kernels>(Kernels) {
        update<Kernels>();
        const auto policy = rowFor(network_.heads().policy, board_);
        Inputs weights{};
        for (int input = 0; input < inputs; ++input)
            weights[placeOf(input, board_.toMove())] = static_cast<std::int16_t>(policy[input]);
        forEachPoint(points, [&](Point point) {
            const int sum = Kernels::featureDot(sums_[point], weights);
            moves.add(point, sum / (featureScale * weightScale / priorityScale));
        });
    });
    return moves;
}

} // namespace quadrille::lines::engine
