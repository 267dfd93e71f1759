#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace quadrille::lines::engine {

/// The positions that some thread is searching, so that the others can defer them, as in
/// ABDADA. It is only a hint: a race or a shared slot costs time, and never a move.
class BusyMoves {
public:
    /// False if another thread has it.
    bool tryAcquire(std::uint64_t hash) {
        return slotOf(hash).exchange(hash, std::memory_order_relaxed) != hash;
    }
    void release(std::uint64_t hash) { slotOf(hash).store(0, std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t>& slotOf(std::uint64_t hash) { return slots_[hash % slots_.size()]; }

    std::array<std::atomic<std::uint64_t>, 1024> slots_{};
};

} // namespace quadrille::lines::engine
