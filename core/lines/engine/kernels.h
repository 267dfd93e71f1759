#pragma once

#include "core/base/hot_code.h"
#include "core/lines/engine/network.h"

#include <algorithm>
#include <numeric>

#ifdef QUADRILLE_X86_64
#include <immintrin.h>
#endif

// The evaluator's inner loops, in plain C++ and for AVX2. The two give exactly the same numbers.

namespace quadrille::lines::engine {

struct PlainKernels {
    static int dot(const Inputs& a, const Inputs& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0);
    }

    /// The same with the features of a point's sums.
    static int featureDot(const Inputs& sums, const Inputs& weights) {
        int sum = 0;
        for (int i = 0; i < inputs; ++i)
            sum += featureOf(sums[i]) * weights[i];
        return sum;
    }

    /// Takes one row out of a point's sums and puts another in. The references promise not to
    /// overlap, which lets a compiler use whatever vector instructions it has.
    static void replaceRow(const Network::Row& __restrict old, const Network::Row& __restrict row,
                           Inputs& __restrict sums, Totals& __restrict totals) {
        for (int i = 0; i < inputs; ++i) {
            const auto sum = static_cast<std::int16_t>(sums[i] + row[i] - old[i]);
            totals[i] = static_cast<std::uint16_t>(totals[i] + featureOf(sum) - featureOf(sums[i]));
            sums[i] = sum;
        }
    }

private:
    static std::int16_t featureOf(std::int16_t sum) {
        return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), maxFeature);
    }
};

#ifdef QUADRILLE_X86_64

// NOLINTBEGIN(portability-simd-intrinsics): PlainKernels is the portable version
struct Avx2Kernels {
    QUADRILLE_AVX2 static int dot(const Inputs& a, const Inputs& b) {
        __m256i sum = _mm256_setzero_si256();
        for (int i = 0; i < inputs; i += lanes)
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(&a[i]), load(&b[i])));
        return sumOf(sum);
    }

    QUADRILLE_AVX2 static int featureDot(const Inputs& sums, const Inputs& weights) {
        __m256i sum = _mm256_setzero_si256();
        for (int i = 0; i < inputs; i += lanes)
            sum = _mm256_add_epi32(
                sum, _mm256_madd_epi16(featuresOf(load(&sums[i])), load(&weights[i])));
        return sumOf(sum);
    }

    QUADRILLE_AVX2 static void replaceRow(const Network::Row& old, const Network::Row& row,
                                          Inputs& sums, Totals& totals) {
        for (int i = 0; i < inputs; i += lanes) {
            const __m256i before = load(&sums[i]);
            const __m256i after =
                _mm256_add_epi16(before, _mm256_sub_epi16(widen(&row[i]), widen(&old[i])));
            const __m256i gain = _mm256_sub_epi16(featuresOf(after), featuresOf(before));
            store(&totals[i], _mm256_add_epi16(load(&totals[i]), gain));
            store(&sums[i], after);
        }
    }

private:
    static constexpr int lanes = 16;
    static_assert(inputs % lanes == 0);

    QUADRILLE_AVX2 static __m256i load(const void* from) {
        return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }
    QUADRILLE_AVX2 static void store(void* to, __m256i values) {
        _mm256_storeu_si256(static_cast<__m256i*>(to), values);
    }
    QUADRILLE_AVX2 static __m256i widen(const void* bytes) {
        return _mm256_cvtepi8_epi16(_mm_loadu_si128(static_cast<const __m128i*>(bytes)));
    }
    QUADRILLE_AVX2 static __m256i featuresOf(__m256i sums) {
        return _mm256_min_epi16(_mm256_max_epi16(sums, _mm256_setzero_si256()),
                                _mm256_set1_epi16(maxFeature));
    }
    QUADRILLE_AVX2 static int sumOf(__m256i values) {
        __m128i sum =
            _mm_add_epi32(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
        sum = _mm_add_epi32(sum, _mm_srli_si128(sum, 8));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_si128(sum, 4)));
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
