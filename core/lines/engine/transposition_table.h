#pragma once

#include "core/base/hot_code.h"
#include "core/lines/engine/points.h"

#include <atomic>
#include <optional>
#include <vector>

namespace quadrille::lines::engine {

/// What searches have found, by position. Threads share it without locks: a slot holds its data and
/// the hash combined with that data, so a slot that two threads have written at once matches no
/// position.
class TranspositionTable {
public:
    enum Bound : std::uint8_t { None = 0, Lower = 1, Upper = 2, Exact = Lower | Upper };

    static constexpr std::int16_t noEvaluation = -32'768;

    struct Entry {
        Point move = noPoint;
        int score = 0;
        int evaluation = noEvaluation;
        /// Below 1,024.
        int depth = 0;
        Bound bound = None;
    };

    /// Makes room for that many positions, within that many bytes. A change of size empties it.
    void reserve(std::int64_t positions, std::size_t maxBytes);
    void clear() { buckets_ = std::vector<Bucket>(); }
    /// Entries of earlier searches are the first to be replaced.
    void startSearch() { generation_ = (generation_ + 1) % generations; }

    void prefetchEntry(std::uint64_t hash) const { prefetch(&buckets_[indexOf(hash)]); }

    /// Without a bound if the position is not there.
    Entry find(std::uint64_t hash) const {
        for (const Slot& slot : buckets_[indexOf(hash)].ways)
            if (const auto [key, data] = slot.read(); key == hash)
                return {static_cast<Point>(data.move), static_cast<int>(data.score),
                        static_cast<int>(data.evaluation), static_cast<int>(data.depth),
                        static_cast<Bound>(data.bound)};
        return {};
    }

    void store(std::uint64_t hash, const Entry& entry) {
        Slot* weakest = nullptr;
        int lowestWorth = 0;
        for (Slot& slot : buckets_[indexOf(hash)].ways) {
            const auto [key, data] = slot.read();
            const int age =
                (generation_ + generations - static_cast<int>(data.generation)) % generations;
            if (const int worth = static_cast<int>(data.depth) - depthPerGeneration * age;
                weakest == nullptr || worth < lowestWorth || key == hash) {
                weakest = &slot;
                lowestWorth = worth;
            }
            if (key == hash)
                break;
        }
        weakest->write(hash, {entry.move, entry.score, entry.evaluation, entry.depth, entry.bound,
                              generation_});
    }

private:
    static constexpr int generations = 64;
    static constexpr int depthPerGeneration = 16;

    struct Data {
        std::int64_t move : 11;
        std::int64_t score : 16;
        std::int64_t evaluation : 16;
        std::int64_t depth : 11;
        std::int64_t bound : 3;
        std::int64_t generation : 7;
    };

    class Slot {
    public:
        std::pair<std::uint64_t, Data> read() const {
            const std::uint64_t data = data_.load(std::memory_order_relaxed);
            return {check_.load(std::memory_order_relaxed) ^ data, std::bit_cast<Data>(data)};
        }
        void write(std::uint64_t hash, Data data) {
            data_.store(std::bit_cast<std::uint64_t>(data), std::memory_order_relaxed);
            check_.store(hash ^ std::bit_cast<std::uint64_t>(data), std::memory_order_relaxed);
        }

    private:
        std::atomic<std::uint64_t> check_;
        std::atomic<std::uint64_t> data_;
    };

    /// One line of the processor's cache.
    struct alignas(64) Bucket {
        std::array<Slot, 4> ways;
    };

    std::size_t indexOf(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }

    std::vector<Bucket> buckets_;
    int generation_ = 0;
};

inline void TranspositionTable::reserve(std::int64_t positions, std::size_t maxBytes) {
    const std::size_t most = std::bit_floor(std::max<std::size_t>(maxBytes / sizeof(Bucket), 1));
    const std::size_t wanted =
        std::bit_ceil(std::min(static_cast<std::size_t>(positions / 4 + 1), most));
    if (buckets_.size() < wanted || buckets_.size() > most) {
        clear();
        buckets_ = std::vector<Bucket>(wanted);
    }
}

} // namespace quadrille::lines::engine
