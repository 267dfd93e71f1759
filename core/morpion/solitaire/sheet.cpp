#include "core/morpion/solitaire/sheet.h"

#include <bit>

namespace quadrille::morpion::solitaire {
namespace {

constexpr unsigned markedBit = 4;

/// No point is added nearer to the edge of the array, so no line needs a check of its bounds.
bool isWithinReach(Cell point) {
    constexpr int farthest = Move::border - pointsInALine;
    return std::min(point.row, point.column) >= -farthest &&
           std::max(point.row, point.column) < crossSide + farthest;
}

} // namespace

std::vector<Cell> Sheet::cross() {
    const auto isInside = [](Cell point) {
        const auto isInArm = [](int place) { return place >= 3 && place <= 6; };
        return Size{crossSide, crossSide}.contains(point) &&
               (isInArm(point.row) || isInArm(point.column));
    };
    return Size{crossSide, crossSide}.cellsWhere([&](Cell point) {
        return isInside(point) &&
               !std::ranges::all_of(directions, [&](Cell step) { return isInside(point + step); });
    });
}

Sheet::Sheet(Lines lines, std::span<const Move> moves) : lines_(lines) {
    for (const Cell point : cross()) {
        const int number = Move::numberOf(point);
        points_[number] = 1U << markedBit;
        std::erase_if(possible_, [&](Move move) { return move.point() == point; });
        for (int axis = 0; axis < std::ssize(axes); ++axis)
            addMovesThrough(number, axis);
    }
    for (const Move move : moves)
        play(move);
}

bool Sheet::isMarked(Cell point) const {
    return isWithinReach(point) && (points_[Move::numberOf(point)] >> markedBit) != 0;
}

// A line that the new point leaves one short was two short before, so it is not yet in the list.
void Sheet::addMovesThrough(int point, int axis) {
    const int step = Move::steps[axis];
    const int lowest = point - (pointsInALine - 1) * step;
    unsigned empty = 0;
    unsigned used = 0;
    for (int place = 0; place < 2 * pointsInALine - 1; ++place) {
        const unsigned bits = points_[lowest + place * step];
        empty |= (~bits >> markedBit & 1U) << place;
        used |= (bits >> axis & 1U) << place;
    }
    for (int start = 0; start < pointsInALine; ++start) {
        const unsigned gaps = empty >> start & ((1U << pointsInALine) - 1);
        if (gaps == 0 || (gaps & (gaps - 1)) != 0 || (used >> start & ((1U << reach()) - 1)) != 0)
            continue;
        const int first = lowest + start * step;
        if (const int gap = first + std::countr_zero(gaps) * step;
            isWithinReach(Move::pointOf(gap)))
            possible_.emplace_back(gap, first, axis);
    }
}

void Sheet::play(Move move) {
    const int axis = move.axis();
    const int step = Move::steps[axis];
    played_.push_back(move);
    points_[move.point_] |= 1U << markedBit;
    for (int place = 0; place < reach(); ++place)
        points_[move.first() + place * step] |= 1U << axis;
    // Two lines of one length that overlap always do so at an end of each.
    std::erase_if(possible_, [&](Move other) {
        return other.point_ == move.point_ ||
               (other.axis() == axis &&
                ((points_[other.first()] | points_[other.first() + (reach() - 1) * step]) >> axis &
                 1U) != 0);
    });
    for (int each = 0; each < std::ssize(axes); ++each)
        addMovesThrough(move.point_, each);
}

} // namespace quadrille::morpion::solitaire
