#include "core/lines/engine/shape_map.h"

#include "core/base/hot_code.h"

namespace quadrille::lines::engine {
namespace {

constexpr unsigned trackedShapes = 0xffU & ~unsigned{Three};

constexpr int longestReach = rowReach + 1;

/// The bit that stands for a point in line with a stone. Those of an axis are two apart, as the
/// points of a line are.
constexpr unsigned bitOf(unsigned axis, int steps) {
    return 2 * (steps + longestReach) + axis % 2 + 32 * (axis / 2);
}

struct Neighbour {
    std::int16_t offset;
    /// Of its axis in the entries.
    std::uint16_t shift;
};

constexpr auto neighbourOfBit = [] {
    std::array<Neighbour, 64> all{};
    for (unsigned axis = 0; axis < 4; ++axis)
        for (int steps = -longestReach; steps <= longestReach; ++steps)
            all[bitOf(axis, steps)] = {static_cast<std::int16_t>(steps * axisSteps[axis]),
                                       static_cast<std::uint16_t>(16 * axis)};
    return all;
}();

/// What a point's four lines make together.
PerColour<Shapes> combine(std::uint64_t byAxis) {
    static_assert(OpenFour == Four >> 1U && DoubleThree == Three >> 1U);

    const auto either = static_cast<std::uint32_t>(byAxis | byAxis >> 32U);
    const auto both = static_cast<std::uint32_t>(byAxis & byAxis >> 32U);
    const std::uint32_t onTwoLines = both | both >> 16U | (either & either >> 16U);
    const std::uint32_t shapes =
        either | either >> 16U | (onTwoLines & 0x0101U * (Four | Three)) >> 1U;
    return {static_cast<Shapes>(shapes), static_cast<Shapes>(shapes >> 8U)};
}

} // namespace

// Few of a stone's neighbours change, and a processor cannot guess which, so this has no branches.
template <int Reach>
void ShapeMap::findChangedEntries(const BoardLines& lines, Point point, Changes& changes) const {
    changes.changed_ = 0;
    unroll<4>([&](unsigned axis) {
        const std::uint64_t line = lines.from(point, axis, 2 * Reach);
        std::uint16_t* flipped = &changes.flipped_[bitOf(axis, 0)];
        std::uint64_t differing = 0;
        unroll<2 * Reach + 1>([&](int fromEnd) {
            const std::ptrdiff_t steps = Reach - fromEnd;
            flipped[2 * steps] =
                static_cast<std::uint16_t>(table_[keyOf(line >> 2 * (steps + Reach), Reach)] ^
                                           entries_[point + steps * axisSteps[axis]] >> 16 * axis);
            differing = 4 * differing + (flipped[2 * steps] != 0 ? 1 : 0);
        });
        const std::uint64_t empty = ~(line | line >> 1U) >> 2U * Reach;
        changes.changed_ |= (differing & empty) << bitOf(axis, -Reach);
    });
}

// `words` has at least those that hold a tracked shape.
void ShapeMap::summarise(std::uint64_t words) {
    PerColour<Word> all{};
    std::uint64_t kept = 0;
    for (; words != 0; words &= words - 1) {
        const int word = std::countr_zero(words);
        const PerColour<Word> here{wordAt(word, Colour::First), wordAt(word, Colour::Second)};
        all = {all.first | here.first, all.second | here.second};
        const bool isTracked = ((here.first | here.second) & inEveryByte(trackedShapes)) != 0;
        kept |= static_cast<std::uint64_t>(isTracked) << static_cast<unsigned>(word);
    }
    summary_.words = kept;
    for (const Colour colour : bothColours) {
        for (const unsigned half : {32U, 16U, 8U})
            all[colour] |= all[colour] >> half;
        summary_.anywhere[colour] = all[colour] & trackedShapes;
    }
}

void ShapeMap::update(const BoardLines& lines, Point point, Changes& changes) {
    runVectorised([this, &lines, point, &changes] {
        if (reach_ == rowReach)
            findChangedEntries<rowReach>(lines, point, changes);
        else
            findChangedEntries<longestReach>(lines, point, changes);
        changes.point_ = point;
        changes.ownEntries_ = entries_[point];
        changes.summaryBefore_ = summary_;
        std::uint64_t words = summary_.words;
        const auto setShapes = [&](Point at, Entries entries) {
            const PerColour<Shapes> shapes = combine(entries);
            const bool isTracked = ((shapes.first | shapes.second) & trackedShapes) != 0;
            words |= static_cast<std::uint64_t>(isTracked) << (at - firstPoint) / sizeof(Word);
            return exchangeShapes(at, shapes);
        };
        for (std::uint64_t left = changes.changed_; left != 0; left &= left - 1) {
            const int bit = std::countr_zero(left);
            const auto [offset, shift] = neighbourOfBit[bit];
            changes.shapesBefore_[bit] =
                setShapes(point + offset,
                          entries_[point + offset] ^= Entries{changes.flipped_[bit]} << shift);
        }
        const bool isEmpty = (lines.from(point, 0, 0) & 3U) == Empty;
        changes.ownShapes_ = setShapes(point, isEmpty ? entries_[point] : 0);
        summarise(words);
    });
}

void ShapeMap::restore(const Changes& changes) {
    for (std::uint64_t left = changes.changed_; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        const auto [offset, shift] = neighbourOfBit[bit];
        entries_[changes.point_ + offset] ^= Entries{changes.flipped_[bit]} << shift;
        exchangeShapes(changes.point_ + offset, changes.shapesBefore_[bit]);
    }
    entries_[changes.point_] = changes.ownEntries_;
    exchangeShapes(changes.point_, changes.ownShapes_);
    summary_ = changes.summaryBefore_;
}

} // namespace quadrille::lines::engine
