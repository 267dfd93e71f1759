#pragma once

// Hints for the few functions where a search spends its time.

#include <utility>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define QUADRILLE_X86_64
#endif

#if defined(QUADRILLE_X86_64) && defined(_MSC_VER)
#include <array>
#include <immintrin.h>
#include <intrin.h>
#endif

#ifdef __GNUC__
/// Inlines everything that the function calls.
#define QUADRILLE_FLATTEN [[gnu::flatten]]
#else
#define QUADRILLE_FLATTEN
#endif

#if defined(QUADRILLE_X86_64) && (defined(__GNUC__) || defined(__clang__))
/// Lets a function use AVX2. MSVC allows its intrinsics anywhere, though it adds none by itself.
#define QUADRILLE_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define QUADRILLE_AVX2
#endif

namespace quadrille {

/// Starts fetching memory that will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Calls `step` with each number below Count, in code without a loop.
template <unsigned Count, class Step>
void unroll(Step step) {
    [&]<unsigned... Index>(std::integer_sequence<unsigned, Index...>) {
        (step(Index), ...);
    }(std::make_integer_sequence<unsigned, Count>());
}

/// Whether this processor and this system can run what QUADRILLE_AVX2 allows.
inline bool hasAvx2() {
#if defined(QUADRILLE_X86_64) && defined(_MSC_VER)
    static const bool has = [] {
        std::array<int, 4> basic{};
        std::array<int, 4> extended{};
        __cpuid(basic.data(), 1);
        __cpuidex(extended.data(), 7, 0);
        constexpr int xsaveAndAvx = 1 << 27 | 1 << 28;
        constexpr int avx2AndBmi2 = 1 << 5 | 1 << 8;
        return (basic[2] & xsaveAndAvx) == xsaveAndAvx && (_xgetbv(0) & 6) == 6 &&
               (extended[1] & avx2AndBmi2) == avx2AndBmi2;
    }();
    return has;
#elif defined(QUADRILLE_X86_64)
    static const bool has = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return has;
#else
    return false;
#endif
}

/// Runs `work`, compiled for AVX2. Only where `hasAvx2`.
template <class Work>
QUADRILLE_AVX2 QUADRILLE_FLATTEN auto runWithAvx2(Work work) {
    return work();
}

/// Runs `work`, compiled for AVX2 if this processor has it.
template <class Work>
auto runVectorised(Work work) {
    return hasAvx2() ? runWithAvx2(work) : work();
}

} // namespace quadrille
