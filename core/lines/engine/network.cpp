#include "core/lines/engine/network.h"

#include <algorithm>

namespace quadrille::embedded {
std::string_view fiveNetwork();
std::string_view gomokuNetwork();
std::string_view renjuNetwork();
std::string_view penteNetwork();
std::string_view keryoNetwork();
} // namespace quadrille::embedded

namespace quadrille::lines::engine {
namespace {

constexpr std::string_view signature = "Quadrille network 2\n";

template <std::size_t Inputs, std::size_t Outputs>
constexpr std::size_t bytesOf(const Layer<Inputs, Outputs>& /*layer*/) {
    return 2 * (Inputs + 1) * Outputs;
}

std::int16_t bounded(int weight) {
    return static_cast<std::int16_t>(std::clamp(weight, -maxWeight, maxWeight));
}

template <std::size_t Inputs, std::size_t Outputs>
void readLayer(std::string_view& bytes, Layer<Inputs, Outputs>& layer) {
    const auto next = [&] {
        const int weight =
            static_cast<std::uint8_t>(bytes[0]) + 256 * static_cast<std::int8_t>(bytes[1]);
        bytes.remove_prefix(2);
        return static_cast<std::int16_t>(weight);
    };
    for (auto& row : layer.weights)
        std::ranges::generate(row, [&] { return bounded(next()); });
    std::ranges::generate(layer.bias, next);
}

std::vector<Row> readRows(std::string_view& bytes, const Patterns& patterns) {
    std::vector<Row> rows(lineCount);
    for (int line = 0; line < lineCount; ++line) {
        auto* next = rows[line].data();
        for (const int pattern : {patterns.ofLine[line].first, patterns.ofLine[line].second})
            next = std::ranges::transform(
                       bytes.substr(std::size_t{channels} * pattern, channels), next,
                       [](std::int8_t weight) {
                           return std::clamp<std::int8_t>(weight, -maxRowWeight, maxRowWeight);
                       })
                       .out;
    }
    bytes.remove_prefix(std::size_t{channels} * patterns.count);
    return rows;
}

// The file has each side's part for each bucket, and every pair of them is added up here.
std::vector<Network::FirstLayer> readFirstLayers(std::string_view& bytes) {
    std::vector<Network::FirstLayer> parts(std::size_t{2} * bucketCount);
    for (Network::FirstLayer& part : parts)
        readLayer(bytes, part);
    std::vector<Network::FirstLayer> sums;
    for (const auto& own : std::span(parts).first(bucketCount))
        for (const auto& other : std::span(parts).last(bucketCount)) {
            Network::FirstLayer& sum = sums.emplace_back();
            for (int unit = 0; unit < firstUnits; ++unit)
                std::ranges::transform(own.weights[unit], other.weights[unit],
                                       sum.weights[unit].begin(),
                                       [](int a, int b) { return bounded(a + b); });
            std::ranges::transform(own.bias, other.bias, sum.bias.begin(), std::plus<>());
        }
    return sums;
}

template <std::string_view (*Bytes)()>
const Network& unpacked() {
    static const Network network = *Network::parse(Bytes());
    return network;
}

} // namespace

Result<Network> Network::parse(std::string_view bytes) {
    const Patterns patterns = listPatterns();
    Network network{};
    if (!bytes.starts_with(signature) ||
        bytes.size() != signature.size() + std::size_t{channels} * patterns.count +
                            bytesOf(FirstLayer{}) * 2 * bucketCount + bytesOf(network.second) +
                            bytesOf(network.value) + bytesOf(network.policy))
        return Text::verbatim("This is not a whole network of format 2.");
    bytes.remove_prefix(signature.size());
    network.rows = readRows(bytes, patterns);
    network.first = readFirstLayers(bytes);
    readLayer(bytes, network.second);
    readLayer(bytes, network.value);
    readLayer(bytes, network.policy);
    return network;
}

const Network& Network::standardFor(const Rules& rules) {
    if (rules.hasCaptures())
        return rules.longestCapture == 2 ? unpacked<embedded::penteNetwork>()
                                         : unpacked<embedded::keryoNetwork>();
    if (rules.overlines == Overlines::Win)
        return unpacked<embedded::fiveNetwork>();
    return rules.overlines == Overlines::Renju ? unpacked<embedded::renjuNetwork>()
                                               : unpacked<embedded::gomokuNetwork>();
}

} // namespace quadrille::lines::engine
