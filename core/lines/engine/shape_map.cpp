#include "core/lines/engine/shape_map.h"

#include "core/base/hot_code.h"

#include <utility>

namespace quadrille::lines::engine {
namespace {

constexpr unsigned trackedShapes = 0xffU & ~unsigned{Three};

/// A change to one line of a point, packed into one word so that it takes one store.
struct LineChange {
    std::uint32_t packed;

    static std::uint32_t pack(Point point, unsigned axis, unsigned bits) {
        return (static_cast<unsigned>(point) << 6U | 16 * axis) << 16U | bits;
    }
    Point point() const { return static_cast<Point>(packed >> 22U); }
    std::uint64_t bits() const { return std::uint64_t{packed & 0xffffU} << (packed >> 16U & 63U); }
};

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
void ShapeMap::findChangedLines(const BoardLines& lines, Point point, Changes& changes) const {
    int count = 0;
    unroll<4>([&](unsigned axis) {
        const std::uint64_t line = lines.from(point, axis, 2 * Reach);
        const std::uint64_t isTaken = line | line >> 1U;
        unroll<2 * Reach + 1>([&](unsigned place) {
            const Point neighbour = point + (static_cast<int>(place) - Reach) * axisSteps[axis];
            const std::uint64_t ifEmpty = (isTaken >> 2 * (place + Reach) & 1U) - 1;
            const auto bits =
                static_cast<std::uint16_t>((table_[keyOf(line >> 2 * place, Reach)] & ifEmpty) ^
                                           byAxis_[neighbour] >> 16 * axis);
            changes.lines_[count] = LineChange::pack(neighbour, axis, bits);
            count += bits != 0 ? 1 : 0;
        });
    });
    changes.count_ = count;
}

void ShapeMap::summarise(std::uint64_t words) {
    PerColour<Word> all{};
    summary_.words = 0;
    for (; words != 0; words &= words - 1) {
        const int word = std::countr_zero(words);
        const PerColour<Word> here{wordAt(word, Colour::First), wordAt(word, Colour::Second)};
        all = {all.first | here.first, all.second | here.second};
        const bool isTracked = ((here.first | here.second) & inEveryByte(trackedShapes)) != 0;
        summary_.words |= static_cast<std::uint64_t>(isTracked) << static_cast<unsigned>(word);
    }
    for (const Colour colour : bothColours) {
        for (const unsigned half : {32U, 16U, 8U})
            all[colour] |= all[colour] >> half;
        summary_.anywhere[colour] = all[colour] & trackedShapes;
    }
}

void ShapeMap::update(const BoardLines& lines, Point point, Changes& changes) {
    runVectorised([&] {
        if (reach_ == rowReach)
            findChangedLines<rowReach>(lines, point, changes);
        else
            findChangedLines<rowReach + 1>(lines, point, changes);
        changes.summaryBefore_ = summary_;
        std::uint64_t words = summary_.words;
        for (int i = 0, count = changes.count_; i < count; ++i) {
            const LineChange change{changes.lines_[i]};
            const Point changed = change.point();
            const PerColour<Shapes> shapes = combine(byAxis_[changed] ^= change.bits());
            changes.shapesBefore_[i] = {std::exchange(shapes_.first[changed], shapes.first),
                                        std::exchange(shapes_.second[changed], shapes.second)};
            const bool isTracked = ((shapes.first | shapes.second) & trackedShapes) != 0;
            words |= static_cast<std::uint64_t>(isTracked) << (changed - firstPoint) / sizeof(Word);
        }
        summarise(words);
    });
}

void ShapeMap::restore(const Changes& changes) {
    for (int i = changes.count_; i-- > 0;) {
        const LineChange change{changes.lines_[i]};
        byAxis_[change.point()] ^= change.bits();
        for (const Colour colour : bothColours)
            shapes_[colour][change.point()] = changes.shapesBefore_[i][colour];
    }
    summary_ = changes.summaryBefore_;
}

} // namespace quadrille::lines::engine
