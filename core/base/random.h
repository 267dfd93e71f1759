#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>
#include <vector>

namespace quadrille {

/// SplitMix64. The standard distributions differ between libraries; these draws do not, so a seed
/// gives the same game on every system.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    static std::uint64_t freshSeed() {
        std::random_device device;
        return (std::uint64_t{device()} << 32U) | device();
    }

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound` - 1.
    template <std::integral Integer>
    Integer below(Integer bound) {
        assert(bound > 0);
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }
    bool chance(double probability) { return fraction() < probability; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

} // namespace quadrille
