#pragma once

#include "core/lines/engine/kernels.h"
#include "core/morpion/ultimate/engine/network.h"

// The first layer's inner loops, in plain C++ and for AVX2. The two give exactly the same numbers.

namespace quadrille::ultimate::engine {

struct InputList {
    std::array<std::int16_t, firstForcedInput> inputs; // NOLINT(*-member-init): too hot to clear
    int size = 0;

    void add(int input) { inputs[size++] = static_cast<std::int16_t>(input); }
    std::span<const std::int16_t> all() const { return std::span(inputs).first(size); }
};

/// How a position's inputs differ from an earlier one's.
struct Changes {
    InputList added;
    InputList removed;
    /// These go into the features, but are not kept in the sums.
    InputList ofTheTurn;
};

inline void computeFeatures(lines::engine::PlainKernels /*kernels*/, const Network& network,
                            const Changes& changes, const Network::Row& before, Network::Row& after,
                            Network::Features& features) {
    Network::Row sums = before;
    const auto apply = [&](const InputList& list, auto operation) {
        for (const int input : list.all())
            for (int i = 0; i < Network::units; ++i)
                sums[i] = static_cast<std::int16_t>(operation(sums[i], network.rows[input][i]));
    };
    apply(changes.added, std::plus<>());
    apply(changes.removed, std::minus<>());
    after = sums;
    apply(changes.ofTheTurn, std::plus<>());
    const auto unit = [&](int i) { return std::clamp<std::int16_t>(sums[i], 0, Network::one); };
    for (int i = 0; i < Network::features; ++i)
        features[i] = static_cast<std::int16_t>(unit(i) * unit(Network::features + i) / 256);
}

#ifdef QUADRILLE_X86_64

// NOLINTBEGIN(portability-simd-intrinsics, *-avoid-c-arrays): the portable version is above
QUADRILLE_AVX2 inline void computeFeatures(lines::engine::Avx2Kernels /*kernels*/,
                                           const Network& network, const Changes& changes,
                                           const Network::Row& before, Network::Row& after,
                                           Network::Features& features) {
    // Four registers of each half of a row are worked on together.
    constexpr int half = Network::features / 16;
    constexpr std::array places{0, 1, 2, 3, half, half + 1, half + 2, half + 3};
    for (int start = 0; start < half; start += 4) {
        const auto tileOf = [&](const auto& row) {
            return reinterpret_cast<const __m256i*>(row.data()) + start;
        };
        __m256i sums[places.size()];
        for (unsigned i = 0; i < places.size(); ++i)
            sums[i] = tileOf(before)[places[i]];
        for (const int input : changes.added.all())
            for (unsigned i = 0; i < places.size(); ++i)
                sums[i] = _mm256_add_epi16(sums[i], tileOf(network.rows[input])[places[i]]);
        for (const int input : changes.removed.all())
            for (unsigned i = 0; i < places.size(); ++i)
                sums[i] = _mm256_sub_epi16(sums[i], tileOf(network.rows[input])[places[i]]);
        for (unsigned i = 0; i < places.size(); ++i)
            reinterpret_cast<__m256i*>(after.data())[start + places[i]] = sums[i];
        for (const int input : changes.ofTheTurn.all())
            for (unsigned i = 0; i < places.size(); ++i)
                sums[i] = _mm256_add_epi16(sums[i], tileOf(network.rows[input])[places[i]]);
        for (__m256i& sum : sums)
            sum = _mm256_min_epi16(_mm256_max_epi16(sum, _mm256_setzero_si256()),
                                   _mm256_set1_epi16(Network::one));
        for (int i = 0; i < 4; ++i)
            reinterpret_cast<__m256i*>(features.data())[start + i] =
                _mm256_srli_epi16(_mm256_mullo_epi16(sums[i], sums[4 + i]), 8);
    }
}
// NOLINTEND(portability-simd-intrinsics, *-avoid-c-arrays)

#endif

} // namespace quadrille::ultimate::engine
