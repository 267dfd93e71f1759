#pragma once

#include "core/base/hot_code.h"
#include "core/lines/engine/points.h"

#include <atomic>
#include <optional>
#include <vector>

namespace quadrille::lines::engine {

/// What searches have found, by position. An entry is one word, so threads share it without locks.
class TranspositionTable {
public:
    enum Bound : std::uint8_t { Lower = 1, Upper = 2, Exact = Lower | Upper };

    struct Entry {
        /// Not to be trusted before it is checked: two positions can share an entry.
        Point move;
        int score;
        int depth;
        Bound bound;
    };

    /// Sized for a search of that many nodes, up to 32 MiB.
    explicit TranspositionTable(std::int64_t nodes)
        : words_(std::bit_ceil(
              static_cast<std::size_t>(std::clamp<std::int64_t>(nodes, 1024, 1 << 22)))) {}

    void prefetchEntry(std::uint64_t hash) const { prefetch(&words_[indexOf(hash)]); }

    std::optional<Entry> find(std::uint64_t hash) const {
        const auto word =
            std::bit_cast<Word>(words_[indexOf(hash)].load(std::memory_order_relaxed));
        if (word.bound == 0 || word.check != checkOf(hash))
            return std::nullopt;
        return Entry{static_cast<Point>(word.move), static_cast<int>(word.score),
                     static_cast<int>(word.depth), static_cast<Bound>(word.bound)};
    }

    void store(std::uint64_t hash, const Entry& entry) {
        const Word word{checkOf(hash), entry.move, entry.score, entry.depth, entry.bound};
        words_[indexOf(hash)].store(std::bit_cast<std::uint64_t>(word), std::memory_order_relaxed);
    }

private:
    struct Word {
        std::int64_t check : 24;
        std::int64_t move : 11;
        std::int64_t score : 16;
        std::int64_t depth : 10;
        std::int64_t bound : 3;
    };

    static std::int64_t checkOf(std::uint64_t hash) {
        return static_cast<std::int64_t>(hash >> 41U);
    }
    std::size_t indexOf(std::uint64_t hash) const { return hash & (words_.size() - 1); }

    std::vector<std::atomic<std::uint64_t>> words_;
};

} // namespace quadrille::lines::engine
