#pragma once

#include "core/base/hot_code.h"
#include "core/lines/engine/accumulator.h"

#include <algorithm>
#include <numeric>

#ifdef QUADRILLE_X86_64
#include <immintrin.h>
#endif

// The evaluator's inner loops, in plain C++ and for AVX2. The two give exactly the same numbers.

namespace quadrille::lines::engine {

struct PlainKernels {
    /// Brings the features and the totals up to date with those points' lines.
    static void refresh(std::span<const Row> rows, std::span<const std::uint16_t> points,
                        Accumulator& state) {
        for (const Point point : points) {
            const auto [a, b, c, d] = state.lines[point];
            std::array<std::int16_t, std::size_t{2} * channels> sums{};
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] = std::clamp<std::int16_t>(
                    static_cast<std::int16_t>(rows[a][i] + rows[b][i] + rows[c][i] + rows[d][i]), 0,
                    maxChannel);
            Features features{};
            for (std::size_t i = 0; i < features.size(); ++i)
                features[i] = static_cast<std::int16_t>(
                    (sums[2 * i] * sums[2 * i + 1] + featureScale / 2) / featureScale);
            const Features before = std::exchange(state.features[point], features);
            for (int i = 0; i < featureCount; ++i)
                state.totals[i] =
                    static_cast<std::uint16_t>(state.totals[i] + features[i] - before[i]);
        }
    }

    /// Each output's weighted sum, without its bias.
    template <std::size_t Inputs, std::size_t Outputs>
    static std::array<int, Outputs> multiply(const Layer<Inputs, Outputs>& layer,
                                             const std::int16_t* inputs) {
        std::array<int, Outputs> sums{};
        std::ranges::transform(layer.weights, sums.begin(), [&](const auto& weights) {
            return std::inner_product(weights.begin(), weights.end(), inputs, 0);
        });
        return sums;
    }

    static int dot(const Features& features, const Features& weights) {
        return std::inner_product(features.begin(), features.end(), weights.begin(), 0);
    }
};

#ifdef QUADRILLE_X86_64

// NOLINTBEGIN(portability-simd-intrinsics): PlainKernels is the portable version
struct Avx2Kernels {
    QUADRILLE_AVX2 static void refresh(std::span<const Row> rows,
                                       std::span<const std::uint16_t> points, Accumulator& state) {
        Totals totals = state.totals;
        for (const Point point : points) {
            const auto [a, b, c, d] = state.lines[point];
            for (std::size_t i = 0; i < featureCount; i += words) {
                // The last addition saturates at maxChannel.
                const __m256i sums =
                    _mm256_adds_epi8(_mm256_add_epi8(load(&rows[a][2 * i]), load(&rows[b][2 * i])),
                                     _mm256_add_epi8(load(&rows[c][2 * i]), load(&rows[d][2 * i])));
                const __m256i features =
                    multiplyPairs(_mm256_max_epi8(sums, _mm256_setzero_si256()));
                const __m256i gain = _mm256_sub_epi16(features, load(&state.features[point][i]));
                store(&state.features[point][i], features);
                store(&totals[i], _mm256_add_epi16(load(&totals[i]), gain));
            }
        }
        state.totals = totals;
    }

    template <std::size_t Inputs, std::size_t Outputs>
    QUADRILLE_AVX2 static std::array<int, Outputs> multiply(const Layer<Inputs, Outputs>& layer,
                                                            const std::int16_t* inputs) {
        static_assert(Inputs % words == 0 && Outputs % 4 == 0);
        std::array<int, Outputs> sums;
        for (std::size_t i = 0; i < Outputs; i += 4) {
            const auto* row = &layer.weights[i];
            const __m256i four = _mm256_hadd_epi32(
                _mm256_hadd_epi32(products(row[0], inputs), products(row[1], inputs)),
                _mm256_hadd_epi32(products(row[2], inputs), products(row[3], inputs)));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(&sums[i]), addHalves(four));
        }
        return sums;
    }

    QUADRILLE_AVX2 static int dot(const Features& features, const Features& weights) {
        __m128i sum = addHalves(products(features, weights.data()));
        sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4)));
    }

private:
    /// How many a register holds.
    static constexpr int words = 16;
    static_assert(featureCount % words == 0);

    QUADRILLE_AVX2 static __m256i load(const void* from) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }
    QUADRILLE_AVX2 static void store(void* to, __m256i values) {
        _mm256_storeu_si256(static_cast<__m256i*>(to), values);
    }
    /// The product of each word's two bytes, divided by featureScale and rounded.
    QUADRILLE_AVX2 static __m256i multiplyPairs(__m256i bytes) {
        const __m256i low = _mm256_maddubs_epi16(bytes, _mm256_set1_epi16(128 / featureScale));
        return _mm256_mulhrs_epi16(low, _mm256_and_si256(bytes, _mm256_set1_epi16(0x7f00)));
    }
    QUADRILLE_AVX2 static __m128i addHalves(__m256i values) {
        return _mm_add_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    }
    /// Eight partial sums of a dot product.
    template <std::size_t Length>
    QUADRILLE_AVX2 static __m256i products(const Vector<std::int16_t, Length>& weights,
                                           const std::int16_t* inputs) {
        __m256i sums = _mm256_setzero_si256();
        for (std::size_t i = 0; i < Length; i += words)
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(load(&weights[i]), load(&inputs[i])));
        return sums;
    }
};
// NOLINTEND(portability-simd-intrinsics)

#else
using Avx2Kernels = PlainKernels;
#endif

/// Calls `work` with the fastest kernels that this processor can run.
template <class Work>
auto withKernels(Work work) {
    return hasAvx2() ? runWithAvx2([&] { return work(Avx2Kernels()); }) : work(PlainKernels());
}

} // namespace quadrille::lines::engine
