#include "core/morpion/ultimate/engine/evaluator.h"

#include "core/morpion/ultimate/engine/kernels.h"

namespace quadrille::ultimate::engine {

Evaluator::Evaluator(const Network& network)
    : network_(network), stack_(moveCount + 3, {network.bias, {}}) {}

// A feature of 1 is 254, which is near enough to the scale of a score.
int Evaluator::evaluate(const Board& board, int ply) {
    return lines::engine::withKernels([&](auto kernels) {
        const Accumulator& from = stack_[ply];
        Accumulator& to = stack_[ply + 2];
        Changes changes; // NOLINT(*-member-init): too hot to clear
        Nine changed = 0;
        for (int place = 0; place < 9; ++place) {
            to.grids[place] = board.grid(place).seenBy(board.side());
            changed |= (to.grids[place] != from.grids[place] ? 1U : 0U) << place;
        }
        forEachBit(changed, [&](int place) {
            const int first = place * GridBits::count;
            forEachBit(to.grids[place] & ~from.grids[place],
                       [&](int bit) { changes.added.add(first + bit); });
            forEachBit(from.grids[place] & ~to.grids[place],
                       [&](int bit) { changes.removed.add(first + bit); });
        });
        forEachInputOfTheTurn(board, [&](int input) { changes.ofTheTurn.add(input); });
        computeFeatures(kernels, network_, changes, from.sums, to.sums, features_);

        auto units = kernels.multiply(network_.hidden, features_.data());
        for (int i = 0; i < Network::hiddenUnits; ++i)
            units[i] = (units[i] >> Network::weightBits) + network_.hidden.bias[i];
        int sum = 0;
        for (int i = 0; i + 1 < Network::hiddenUnits; ++i)
            sum += network_.value[i] * std::max(0, units[i]);
        return (sum >> Network::weightBits) + units.back();
    });
}

void Evaluator::rankMoves(const Board& board, MoveList& list) const {
    runVectorised([&] {
        list.size = 0;
        board.forEachMove([&](Move move) {
            const int sum = std::inner_product(features_.begin(), features_.end(),
                                               network_.policy.weights[move].begin(), 0);
            const int priority = (sum >> Network::weightBits) + network_.policy.bias[move];
            int place = list.size++;
            for (; place > 0 && list.moves[place - 1].priority < priority; --place)
                list.moves[place] = list.moves[place - 1];
            list.moves[place] = {move, priority};
        });
    });
}

} // namespace quadrille::ultimate::engine
