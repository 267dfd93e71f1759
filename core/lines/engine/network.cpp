#include "core/lines/engine/network.h"

#include <algorithm>

namespace quadrille::embedded {
std::string_view captureNetwork();
std::string_view plainNetwork();
} // namespace quadrille::embedded

namespace quadrille::lines::engine {
namespace {

constexpr std::string_view signature = "Quadrille Pente network 1\n";

/// A bit in each slot that holds a stone.
constexpr unsigned stoneSlots(unsigned slots) {
    return (slots ^ slots >> 1U) & 0x5555U;
}

constexpr unsigned withColoursSwapped(unsigned slots) {
    return slots ^ 3 * stoneSlots(slots);
}

template <class Visit>
void forEachLine(Visit visit) {
    std::vector<unsigned> halves{0};
    for (unsigned half = 1; half < halfLineIndex.size(); ++half)
        if (halfLineIndex[half] != 0)
            halves.push_back(half);
    for (const Content centre : {Empty, FirstStone, SecondStone})
        for (const unsigned back : halves)
            for (const unsigned forward : halves)
                visit(centre, static_cast<LineKey>(back << 8U | forward));
}

Patterns listPatterns() {
    Patterns all{std::vector<PerColour<int>>(lineCount), {{Empty, 0}}};
    forEachLine([&](Content centre, LineKey key) {
        const LineKey backwards = (key & 0xffU) << 8U | key >> 8U;
        if (key > backwards || (centre == Empty && stoneSlots(key) == 0))
            return;
        for (const LineKey either : {key, backwards}) {
            const int swapped = lineIndex(static_cast<Content>(withColoursSwapped(centre)),
                                          static_cast<LineKey>(withColoursSwapped(either)));
            all.ofLine[lineIndex(centre, either)].first = all.ofLine[swapped].second =
                static_cast<int>(all.examples.size());
        }
        all.examples.emplace_back(centre, key);
    });
    return all;
}

} // namespace

const Patterns& patterns() {
    static const Patterns all = listPatterns();
    return all;
}

std::string Network::serialise(const std::vector<std::int8_t>& patternWeights,
                               const Heads<std::int16_t>& heads) {
    std::string bytes(signature);
    std::ranges::copy(patternWeights, std::back_inserter(bytes));
    Heads<std::int16_t>::forEachWeight(heads, [&](std::uint16_t weight) {
        bytes += static_cast<char>(weight & 0xffU);
        bytes += static_cast<char>(weight >> 8U);
    });
    return bytes;
}

Result<Network> Network::parse(std::string_view bytes) {
    const std::size_t patternBytes = patterns().examples.size() * channels;
    if (!bytes.starts_with(signature) ||
        bytes.size() != signature.size() + patternBytes + sizeof heads_)
        return Text::verbatim("This is not a whole network of format 1.");
    bytes.remove_prefix(signature.size());

    Network network;
    network.rows_.resize(lineCount);
    for (int line = 0; line < lineCount; ++line) {
        auto* next = network.rows_[line].data();
        for (const Colour colour : bothColours) {
            const auto pattern = static_cast<std::size_t>(patterns().ofLine[line][colour]);
            next = std::ranges::copy(bytes.substr(pattern * channels, channels), next).out;
        }
    }
    bytes.remove_prefix(patternBytes);
    Heads<std::int16_t>::forEachWeight(network.heads_, [&](std::int16_t& weight) {
        // The bound keeps the evaluator's sums from overflowing.
        const int stored =
            static_cast<std::uint8_t>(bytes[0]) + 256 * static_cast<std::int8_t>(bytes[1]);
        weight = static_cast<std::int16_t>(std::clamp(stored, -maxWeight, maxWeight));
        bytes.remove_prefix(2);
    });
    for (const Colour colour : bothColours)
        for (int input = 0; input < inputs; ++input)
            for (int unit = 0; unit < hiddenUnits; ++unit)
                network.hiddenWeights_[colour][unit][placeOf(input, colour)] =
                    network.heads_.hidden[input][unit];
    return network;
}

const Network& Network::standardFor(const Rules& rules) {
    if (rules.longestCapture == 0) {
        static const Network plain = *parse(embedded::plainNetwork());
        return plain;
    }
    static const Network withCaptures = *parse(embedded::captureNetwork());
    return withCaptures;
}

} // namespace quadrille::lines::engine
