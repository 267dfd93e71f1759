#include "app/train/lines/model.h"

#include "core/base/hot_code.h"
#include "core/lines/engine/line_shapes.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace quadrille::train {
namespace {

using namespace lines::engine;

constexpr float featureLimit = float{maxFeature} / featureScale;
constexpr float weightLimit = float{maxWeight} / weightScale;
constexpr float policyShare = 0.2F;
constexpr float weightDecay = 0.05F;

float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

/// The key cut down to that many points on each side, the same from either end.
int nearest(LineKey key, unsigned points) {
    const unsigned mask = (1U << (2 * points)) - 1;
    const auto [low, high] = std::minmax({key & mask, key >> 8U & mask});
    return static_cast<int>(high << 8U | low);
}

template <std::size_t Length>
void addScaled(std::array<float, Length>& sum, std::array<float, Length> row, float factor) {
    for (std::size_t i = 0; i < Length; ++i)
        sum[i] += factor * row[i];
}

template <std::size_t Length>
float dot(const std::array<float, Length>& a, const std::array<float, Length>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

template <std::size_t Length>
std::array<float, Length> rowFor(const ByCaptures<float, Length>& rows, const Example& example) {
    auto sum = rows[0][example.captures[0]];
    addScaled(sum, rows[1][example.captures[1]], 1);
    return sum;
}

void adam(std::span<float> weights, std::span<const float> gradients, std::vector<float>& means,
          std::vector<float>& squares, float rate, int steps) {
    means.resize(weights.size());
    squares.resize(weights.size());
    const float warmth = 1 - std::pow(0.995F, static_cast<float>(steps));
    for (std::size_t i = 0; i < weights.size(); ++i) {
        // The tiny term keeps the moments of unused rows from sinking into slow subnormal numbers.
        const float gradient = gradients[i] + 1e-12F;
        means[i] += 0.1F * (gradient - means[i]);
        squares[i] += 0.005F * (gradient * gradient - squares[i]);
        // The large epsilon keeps a pattern that is seldom seen from taking full steps.
        weights[i] -=
            rate * (means[i] / (std::sqrt(squares[i] / warmth) + 0.02F) + weightDecay * weights[i]);
    }
}

} // namespace

Model::Model(Random& random) {
    const auto noise = [&](double size) {
        return static_cast<float>((2 * random.fraction() - 1) * size);
    };
    std::map<std::tuple<int, Content, int>, std::size_t> rowIds;
    for (const auto& [centre, key] : patterns().examples) {
        const std::array<int, 4> kinship{shapeTable(2)[key], nearest(key, 2), nearest(key, 3), key};
        auto& rows = rowsOfPattern_.emplace_back();
        for (int kind = 0; kind < 4; ++kind) {
            const auto [row, isNew] =
                rowIds.try_emplace({kind, centre, kinship.at(kind)}, rows_.size());
            rows.at(kind) = row->second;
            for (int connection = 0; isNew && connection < channels; ++connection)
                rows_.push_back(kind < 2 ? noise(0.1) : 0);
        }
    }
    Heads<float>::forEachWeight(heads_, [&](float& weight) { weight = noise(0.15); });
    patternWeights_.resize(rowsOfPattern_.size());
    patternGradients_.resize(rowsOfPattern_.size());
    sumRows();
}

void Model::sumRows() {
    for (std::size_t pattern = 1; pattern < patternWeights_.size(); ++pattern) {
        Row sum{};
        for (const std::size_t row : rowsOfPattern_[pattern])
            for (std::size_t connection = 0; connection < channels; ++connection)
                sum[connection] += rows_[row + connection];
        for (float& weight : sum)
            weight = std::min(std::max(weight, -featureLimit), featureLimit);
        patternWeights_[pattern] = sum;
    }
}

void Model::forward(const Example& example) {
    const auto& patternsOf = patterns().ofLine;
    features_.resize(example.points.size());
    Inputs pooled{};
    for (std::size_t point = 0; point < example.points.size(); ++point) {
        std::array<Row, 2> sums{};
        for (const std::uint16_t line : example.points[point]) {
            addScaled(sums[0], patternWeights_[patternsOf[line][example.toMove]], 1);
            addScaled(sums[1], patternWeights_[patternsOf[line][opponent(example.toMove)]], 1);
        }
        auto features = std::bit_cast<Inputs>(sums);
        for (float& feature : features)
            feature = std::min(std::max(feature, 0.0F), featureLimit);
        addScaled(pooled, features, 1.0F / poolDivisor);
        features_[point] = features;
    }
    pooled_ = pooled;

    hidden_ = rowFor(heads_.hiddenBias, example);
    for (int input = 0; input < inputs; ++input)
        addScaled(hidden_, heads_.hidden[input], pooled_[input]);
    for (float& unit : hidden_)
        unit = std::max(unit, 0.0F);
    logit_ = dot(hidden_, heads_.value);

    policyWeights_ = rowFor(heads_.policy, example);
    moveChances_.resize(example.candidates);
    float total = 0;
    for (std::size_t move = 0; move < example.candidates; ++move)
        total += moveChances_[move] =
            std::exp(std::clamp(dot(features_[move], policyWeights_), -20.0F, 40.0F));
    for (float& chance : moveChances_)
        chance /= total;
}

void Model::addLoss(const Example& example, Loss& loss) const {
    loss.value += std::log1p(std::exp(double{logit_})) - example.winChance * logit_;
    loss.policy -= std::log(moveChances_.front());
    ++loss.count;
}

Model::Inputs Model::backwardValue(const Example& example) {
    const float error = sigmoid(logit_) - example.winChance;
    addScaled(headGradients_.value, hidden_, error);
    Hidden byUnit{};
    for (int unit = 0; unit < hiddenUnits; ++unit)
        byUnit[unit] = hidden_[unit] > 0 ? error * heads_.value[unit] : 0;
    for (const int whose : {0, 1})
        addScaled(headGradients_.hiddenBias[whose][example.captures[whose]], byUnit, 1);
    Inputs byFeature{};
    for (int input = 0; input < inputs; ++input) {
        addScaled(headGradients_.hidden[input], byUnit, pooled_[input]);
        byFeature[input] = dot(byUnit, heads_.hidden[input]) / poolDivisor;
    }
    return byFeature;
}

void Model::backward(const Example& example) {
    const auto& patternsOf = patterns().ofLine;
    const Inputs fromValue = backwardValue(example);
    Inputs byPolicyWeight{};
    for (std::size_t point = 0; point < example.points.size(); ++point) {
        const Inputs features = features_[point];
        Inputs gradient = fromValue;
        if (point < example.candidates) {
            const float error = policyShare * (moveChances_[point] - (point == 0 ? 1.0F : 0.0F));
            addScaled(gradient, policyWeights_, error);
            addScaled(byPolicyWeight, features, error);
        }
        for (int input = 0; input < inputs; ++input)
            gradient[input] *= features[input] > 0 && features[input] < featureLimit ? 1.0F : 0.0F;
        const auto halves = std::bit_cast<std::array<Row, 2>>(gradient);
        for (const std::uint16_t line : example.points[point]) {
            if (patternsOf[line].first == 0)
                continue;
            addScaled(patternGradients_[patternsOf[line][example.toMove]], halves[0], 1);
            addScaled(patternGradients_[patternsOf[line][opponent(example.toMove)]], halves[1], 1);
        }
    }
    for (const int whose : {0, 1})
        addScaled(headGradients_.policy[whose][example.captures[whose]], byPolicyWeight, 1);
}

void Model::stepRows(float rate) {
    std::vector<float> gradients(rows_.size());
    for (std::size_t pattern = 1; pattern < patternGradients_.size(); ++pattern) {
        const Row gradient = std::exchange(patternGradients_[pattern], {});
        for (const std::size_t row : rowsOfPattern_[pattern])
            for (std::size_t connection = 0; connection < channels; ++connection)
                gradients[row + connection] += gradient[connection];
    }
    adam(rows_, gradients, rowMoments_.mean, rowMoments_.square, rate, steps_);
    sumRows();
}

void Model::stepHeads(float rate) {
    using Flat = std::array<float, sizeof heads_ / sizeof(float)>;
    auto weights = std::bit_cast<Flat>(heads_);
    const auto gradients = std::bit_cast<Flat>(std::exchange(headGradients_, {}));
    adam(weights, gradients, headMoments_.mean, headMoments_.square, rate, steps_);
    for (float& weight : weights)
        weight = std::clamp(weight, -weightLimit, weightLimit);
    heads_ = std::bit_cast<Heads<float>>(weights);
}

void Model::learn(std::span<const Example> batch, float rate, Loss& loss) {
    ++steps_;
    runVectorised([&] {
        for (const Example& example : batch) {
            forward(example);
            addLoss(example, loss);
            backward(example);
        }
        stepRows(rate);
        stepHeads(rate);
    });
}

void Model::measure(std::span<const Example> examples, Loss& loss) {
    for (const Example& example : examples) {
        forward(example);
        addLoss(example, loss);
    }
}

float Model::predict(const Example& example) {
    forward(example);
    return logit_;
}

std::string Model::serialise() const {
    std::vector<std::int8_t> patternWeights;
    for (const Row& row : patternWeights_)
        for (const float weight : row)
            patternWeights.push_back(static_cast<std::int8_t>(std::lround(weight * featureScale)));
    std::vector<std::int16_t> rounded;
    Heads<float>::forEachWeight(heads_, [&](float weight) {
        rounded.push_back(static_cast<std::int16_t>(std::lround(weight * weightScale)));
    });
    Heads<std::int16_t> heads{};
    Heads<std::int16_t>::forEachWeight(
        heads, [next = rounded.begin()](std::int16_t& weight) mutable { weight = *next++; });
    return Network::serialise(patternWeights, heads);
}

} // namespace quadrille::train
