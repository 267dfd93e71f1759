#pragma once

// Hints for the few functions where a search spends its time. Other compilers go without them.

#ifdef __GNUC__
/// Inlines everything that the function calls.
#define QUADRILLE_FLATTEN [[gnu::flatten]]
#else
#define QUADRILLE_FLATTEN
#endif

namespace quadrille {

/// Starts fetching memory that will soon be read.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

#if defined(__GNUC__) && defined(__x86_64__)

template <class Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto runWithAvx2(Work work) {
    return work();
}

inline bool hasWideVectors() {
    static const bool has = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    return has;
}

/// Runs `work`, compiled for wide vector instructions if this processor has them.
template <class Work>
auto runVectorised(Work work) {
    return hasWideVectors() ? runWithAvx2(work) : work();
}

#else

template <class Work>
auto runVectorised(Work work) {
    return work();
}

#endif

} // namespace quadrille
