#pragma once

#include "core/lines/engine/network.h"
#include "core/morpion/ultimate/engine/board.h"

#include <memory>

namespace quadrille::ultimate::engine {

/// A score is the logit of the mover's expected result, times this. So is a move's priority.
inline constexpr int scoreScale = 256;

/// The inputs, all as the side to move sees them: each grid's GridBits; then, for the grid that the
/// move must be in, its marked squares, the mover's threats and a bit that is always set; then one
/// for a free move.
inline constexpr int inputsOfForcedGrid = 19;
inline constexpr int firstForcedInput = 9 * GridBits::count;
inline constexpr int freeMoveInput = firstForcedInput + 9 * inputsOfForcedGrid;
inline constexpr int inputCount = freeMoveInput + 1;

/// Those that say where the coming move must go.
template <class Visit>
void forEachInputOfTheTurn(const Board& board, Visit visit) {
    if (!std::has_single_bit(board.playable())) {
        visit(freeMoveInput);
        return;
    }
    const int place = std::countr_zero(board.playable());
    const GridBits& grid = board.grid(place);
    forEachBit(grid.marked() | grid.threatsOf(board.side()) << 9U | 1U << 18U,
               [&](int bit) { visit(firstForcedInput + place * inputsOfForcedGrid + bit); });
}

/// The weights, in whole numbers. resources/networks/README.md gives the shape.
struct Network {
    static constexpr int units = 256;
    /// Each is the product of two units.
    static constexpr int features = units / 2;
    static constexpr int hiddenUnits = 16;
    /// The scale of the first layer's weights, and the fractional bits of the others.
    static constexpr int one = 255;
    static constexpr int weightBits = 9;

    using Row = lines::engine::Vector<std::int16_t, units>;
    using Features = lines::engine::Vector<std::int16_t, features>;

    std::array<Row, inputCount> rows;
    Row bias;
    /// These two have their biases at the scale of a score. The last hidden unit goes straight into
    /// the value.
    lines::engine::Layer<features, hiddenUnits> hidden;
    lines::engine::Layer<features, moveCount> policy;
    std::array<std::int16_t, hiddenUnits - 1> value;

    static Result<std::shared_ptr<const Network>> parse(std::string_view bytes);
    /// The one that ships.
    static const Network& standard();
};

} // namespace quadrille::ultimate::engine
