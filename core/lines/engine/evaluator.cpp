#include "core/lines/engine/evaluator.h"

#include "core/base/hot_code.h"

#include <numeric>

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

int dot(const Inputs& a, const Inputs& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0);
}

std::int16_t featureOf(int sum) {
    return std::min<std::int16_t>(std::max<std::int16_t>(static_cast<std::int16_t>(sum), 0),
                                  maxFeature);
}

// The pointers promise not to overlap, which lets the loop become a few vector instructions.
void replaceRow(const std::int8_t* __restrict old, const std::int8_t* __restrict row,
                std::int16_t* __restrict sums, std::uint16_t* __restrict totals) {
    for (int i = 0; i < inputs; ++i) {
        const auto sum = static_cast<std::int16_t>(sums[i] + row[i] - old[i]);
        totals[i] = static_cast<std::uint16_t>(totals[i] + featureOf(sum) - featureOf(sums[i]));
        sums[i] = sum;
    }
}

} // namespace

inline void Evaluator::refreshLine(Point point, unsigned axis) {
    const Content centre = board_.at(point);
    if (centre == Wall)
        return;
    const auto line = static_cast<std::uint16_t>(lineIndex(centre, board_.key(point, axis)));
    const int old = std::exchange(lines_[point][axis], line);
    replaceRow(network_.row(old).data(), network_.row(line).data(), sums_[point].data(),
               totals_.data());
}

inline void Evaluator::update() {
    PointSet changed{};
    for (const Colour colour : bothColours) {
        for (int row = 0; row < longestSide; ++row)
            changed[row] |= seen_[colour][row] ^ board_.stones(colour)[row];
        seen_[colour] = board_.stones(colour);
    }
    forEachPoint(changed, [this](Point point) {
        for (unsigned axis = 0; axis < 4; ++axis)
            for (int steps = -reach; steps <= reach; ++steps)
                refreshLine(point + steps * axisSteps[axis], axis);
    });
}

inline int Evaluator::scoreTotals() const {
    constexpr int inputScale = featureScale * poolDivisor;
    const Heads<std::int16_t>& heads = network_.heads();
    // No real board comes near the cap, which lets the products be made in sixteen bits.
    Inputs totals{};
    for (int input = 0; input < inputs; ++input)
        totals[input] = static_cast<std::int16_t>(std::min<std::uint16_t>(totals_[input], 0x7fff));
    std::array<int, hiddenUnits> hidden = rowFor(heads.hiddenBias, board_);
    for (int unit = 0; unit < hiddenUnits; ++unit)
        hidden[unit] =
            hidden[unit] * inputScale + dot(totals, network_.hiddenWeights(board_.toMove(), unit));
    int value = 0;
    for (int unit = 0; unit < hiddenUnits; ++unit)
        value += std::clamp(hidden[unit] / inputScale, 0, 64 * weightScale) * heads.value[unit];
    return std::clamp(value / weightScale * scoreScale / weightScale, -maxEvaluation,
                      maxEvaluation);
}

int Evaluator::score() {
    return runVectorised([this] {
        update();
        return scoreTotals();
    });
}

MoveList Evaluator::rank(const PointSet& points) {
    MoveList moves;
    runVectorised([&] {
        update();
        const auto policy = rowFor(network_.heads().policy, board_);
        Inputs weights{};
        for (int input = 0; input < inputs; ++input)
            weights[placeOf(input, board_.toMove())] = static_cast<std::int16_t>(policy[input]);
        forEachPoint(points, [&](Point point) {
            int sum = 0;
            for (int i = 0; i < inputs; ++i)
                sum += featureOf(sums_[point][i]) * weights[i];
            moves.add(point, sum / (featureScale * weightScale / priorityScale));
        });
    });
    return moves;
}

} // namespace quadrille::lines::engine
