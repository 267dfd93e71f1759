#pragma once

#include "app/train/lines/examples.h"
#include "core/base/random.h"
#include "core/lines/engine/network.h"

#include <span>

namespace quadrille::train {

/// The network in floating point, as it learns.
///
/// A pattern's weights are the sum of several rows: its own, and rows shared with the patterns that
/// have the same shapes or the same nearest points. A rare pattern thus learns from its common
/// relatives. The file holds only the sums.
class Model {
public:
    /// Cross-entropies, summed over the examples.
    struct Loss {
        double value = 0;
        double policy = 0;
        int count = 0;
    };

    explicit Model(Random& random);

    /// One step of AdamW.
    void learn(std::span<const Example> batch, float rate, Loss& loss);
    void measure(std::span<const Example> examples, Loss& loss);
    /// The win chance's logit, for the side to move.
    float predict(const Example& example);
    std::string serialise() const;

private:
    using Row = std::array<float, lines::engine::channels>;
    using Inputs = std::array<float, lines::engine::inputs>;
    using Hidden = std::array<float, lines::engine::hiddenUnits>;

    struct Moments {
        std::vector<float> mean;
        std::vector<float> square;
    };

    void sumRows();
    void forward(const Example& example);
    void addLoss(const Example& example, Loss& loss) const;
    void backward(const Example& example);
    Inputs backwardValue(const Example& example);
    void stepRows(float rate);
    void stepHeads(float rate);

    /// By pattern, the rows that it sums.
    std::vector<std::array<std::size_t, 4>> rowsOfPattern_;
    std::vector<float> rows_;
    std::vector<Row> patternWeights_;
    lines::engine::Heads<float> heads_{};

    std::vector<Row> patternGradients_;
    lines::engine::Heads<float> headGradients_{};
    Moments rowMoments_;
    Moments headMoments_;
    int steps_ = 0;

    // The last example's activations.
    std::vector<Inputs> features_;
    Inputs pooled_{};
    Hidden hidden_{};
    float logit_ = 0;
    Inputs policyWeights_{};
    std::vector<float> moveChances_;
};

} // namespace quadrille::train
