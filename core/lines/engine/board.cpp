#include "core/lines/engine/board.h"

#include "core/base/random.h"
#include "core/lines/move_effects.h"

namespace quadrille::lines::engine {
namespace {

constexpr std::uint64_t hashOf(Point point, Colour stone) {
    return Random(2U * point + static_cast<unsigned>(stone)).next();
}

constexpr std::uint64_t hashOf(Colour toMove, PerColour<int> captured) {
    return Random(2U * (pointCount + captured.first + 256 * captured.second) +
                  static_cast<unsigned>(toMove))
        .next();
}

constexpr int stepOf(unsigned direction) {
    return direction < 4 ? axisSteps[direction] : -axisSteps[direction - 4];
}

constexpr int runIn(unsigned captures, unsigned direction) {
    return static_cast<int>((captures >> (2 * direction)) & 3U);
}

} // namespace

Board::Board(const State& state)
    : rules_(state.rules), isBoatOrPoof_(rules_.rowMustHold || rules_.bracketsPoof),
      scratch_(isBoatOrPoof_ ? rules_.board : Size()), toMove_(state.toMove),
      movesPlayed_(std::max(static_cast<int>(state.moves.size()),
                            state.rules.board.area() - state.stones.count(std::nullopt))),
      emptyPoints_(rules_.board.area()), captured_(state.captured), lines_(rules_.board),
      shapes_(rules_) {
    const std::vector<Cell> cells = rules_.board.cells();
    contents_.fill(Wall);
    for (const Cell cell : cells)
        contents_[pointOf(cell)] = Empty;

    for (const Cell cell : cells)
        if (const Stone stone = state.stones[cell])
            toggleWithShapes(pointOf(cell), *stone);
}

std::uint64_t Board::hash() const {
    return stonesHash_ ^ hashOf(toMove_, captured_);
}

std::uint64_t Board::hashAfter(Point point) const {
    return stonesHash_ ^ hashOf(point, toMove_) ^ hashOf(opponent(toMove_), captured_);
}

PointSet Board::legalPoints() const {
    PointSet legal{};
    for (int row = 0; row < rules_.board.rows; ++row) {
        legal[row] = ((1U << static_cast<unsigned>(rules_.board.columns)) - 1) &
                     ~(stones_.first[row] | stones_.second[row]);
        for (int column = 0; movesPlayed_ < restrictedMoves && column < rules_.board.columns;
             ++column)
            if (!isOpen(rules_, movesPlayed_, {row, column}))
                extract(legal, pointOf({row, column}));
    }
    return legal;
}

PointSet Board::nearbyPoints() const {
    constexpr int margin = 3;
    std::array<std::uint32_t, longestSide + 2 * margin> stones{};
    for (int row = 0; row < longestSide; ++row)
        stones[row + margin] = stones_.first[row] | stones_.second[row];

    const PointSet legal = legalPoints();
    PointSet nearby{};
    std::uint32_t any = 0;
    for (int row = 0; row < longestSide; ++row) {
        const std::uint32_t* here = &stones[row + margin];
        const std::uint32_t close = here[-2] | here[-1] | here[0] | here[1] | here[2];
        const std::uint32_t third = here[-3] | here[0] | here[3];
        nearby[row] = legal[row] & (close | close << 1U | close << 2U | close >> 1U | close >> 2U |
                                    third | third << 3U | third >> 3U);
        any |= nearby[row];
    }
    if (movesPlayed_ == 0)
        insert(nearby, pointOf(rules_.board.centre()));
    return any != 0 || movesPlayed_ == 0 ? nearby : legal;
}

Point Board::openFourPoint(Colour colour) const {
    Point found = noPoint;
    forEachPointMaking(OpenFour, colour, [&](Point point) {
        if (found == noPoint && !isForbidden(point, colour))
            found = point;
    });
    return found;
}

unsigned Board::capturesAt(Point point, Colour colour) const {
    if ((shapesAt(point, colour) & Capture) == 0)
        return 0;
    unsigned captures = 0;
    for (unsigned direction = 0; direction < 8; ++direction) {
        if ((shapes_.along(point, direction % 4, colour) & Capture) == 0)
            continue;
        const int step = stepOf(direction);
        int run = 0;
        while (contents_[point + (run + 1) * step] == stoneOf(opponent(colour)))
            ++run;
        if (run >= 2 && run <= rules_.longestCapture &&
            contents_[point + (run + 1) * step] == stoneOf(colour))
            captures |= static_cast<unsigned>(run) << (2 * direction);
    }
    return captures;
}

unsigned Board::poofsAt(Point point, Colour colour) const {
    unsigned poofs = 0;
    for (unsigned axis = 0; axis < 4; ++axis) {
        std::array<int, 2> runs{};
        bool isBracketed = true;
        for (const unsigned way : {0U, 1U}) {
            const int step = stepOf(axis + 4 * way);
            while (contents_[point + (runs[way] + 1) * step] == stoneOf(colour))
                ++runs[way];
            isBracketed = isBracketed &&
                          contents_[point + (runs[way] + 1) * step] == stoneOf(opponent(colour));
        }
        if (isBracketed && runs[0] + runs[1] < rules_.longestCapture)
            poofs |= static_cast<unsigned>(runs[0] + 256 * runs[1]) << (2 * axis);
    }
    return poofs;
}

bool Board::hasFive(Colour colour) const {
    const PointSet& rows = stones_[colour];
    std::uint32_t found = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::array<std::uint32_t, 4> byAxis{rows[row], rows[row], rows[row], rows[row]};
        for (unsigned step = 1; step < lineToWin; ++step) {
            const std::uint32_t below = row + step < rows.size() ? rows[row + step] : 0;
            byAxis = {byAxis[0] & rows[row] >> step, byAxis[1] & below, byAxis[2] & below >> step,
                      byAxis[3] & below << step};
        }
        found |= byAxis[0] | byAxis[1] | byAxis[2] | byAxis[3];
    }
    return found != 0;
}

// The search never makes a winning move, but it does make those that lose at once.
bool Board::hasWon(Colour colour) const {
    return (captured_[colour] >= rules_.capturedStonesToWin &&
            captured_[colour] > captured_[opponent(colour)]) ||
           (rules_.rowMustHold && toMove_ == colour && hasFive(colour));
}

bool Board::winsByPlainRules(Point point, Colour colour) const {
    for (Cell cell; cell.row < rules_.board.rows; ++cell.row)
        for (cell.column = 0; cell.column < rules_.board.columns; ++cell.column)
            scratch_[cell].reset();
    for (const Colour owner : bothColours)
        forEachPoint(stones_[owner], [&](Point stone) { scratch_[cellOf(stone)] = owner; });
    PerColour<int> captured = captured_;
    return resolve(scratch_, captured, rules_, cellOf(point), colour) == colour;
}

bool Board::winsAt(Point point, Colour colour) const {
    if ((shapesAt(point, colour) & Five) == 0) {
        // A line can hold a capture on each side.
        int lines = 0;
        for (unsigned axis = 0; axis < 4; ++axis)
            lines += (shapes_.along(point, axis, colour) & Capture) != 0 ? 1 : 0;
        if (!mayWinByCaptures(colour, 2 * lines))
            return false;
        const unsigned captures = capturesAt(point, colour);
        const int taken = std::popcount(captures & 0x5555U) + 2 * std::popcount(captures & 0xaaaaU);
        if (captured_[colour] + taken < rules_.capturedStonesToWin)
            return false;
    }
    return !isBoatOrPoof_ || winsByPlainRules(point, colour);
}

Point Board::winningPoint(Colour colour) const {
    if (foulMove_ != 0)
        return colour == Colour::Second ? alreadyWon : noPoint;
    if (isBoatOrPoof_) {
        if (toMove_ != colour && hasWon(toMove_))
            return noPoint;
        if (hasWon(colour) || (rules_.rowMustHold && hasFive(colour)))
            return alreadyWon;
    }
    Point winning = noPoint;
    forEachPointMaking(Five | Capture, colour, [&](Point point) {
        if (winsAt(point, colour))
            winning = point;
    });
    return winning;
}

MoveList Board::defencesTo(Point threat) const {
    if (isBoatOrPoof_)
        return unusualDefencesTo(threat);
    MoveList defences;
    forEachPointMaking(Capture, toMove_, [&](Point point) {
        if (point != threat)
            defences.add(point);
    });
    defences.add(threat);
    return defences;
}

// Under Boat and Poof, a stone near the winning point may also defend. In Boat, so may a threat to
// capture, or a five that must be broken first. In Poof, so may giving up stones that the win
// needs.
MoveList Board::unusualDefencesTo(Point threat) const {
    PointSet points{};
    const auto add = [&](Point point) {
        if (contents_[point] == Empty)
            insert(points, point);
    };
    const bool isComing = threat != alreadyWon;
    forEachPointMaking(isComing && rules_.rowMustHold ? Capture | CaptureThreat | Five
                                                      : unsigned{Capture},
                       toMove_, add);
    for (unsigned direction = 0; isComing && direction < 8; ++direction)
        for (int steps = 0; steps <= rules_.longestCapture; ++steps)
            add(threat + steps * stepOf(direction));
    if (isComing && rules_.bracketsPoof) {
        forEachPoint(legalPoints(), [&](Point point) {
            if (poofsAt(point, toMove_) != 0)
                add(point);
        });
    }
    MoveList defences;
    forEachPoint(points, [&](Point point) { defences.add(point); });
    return defences;
}

Board::Played Board::play(Point point) {
    Played move;
    move.point = point;
    move.captures = capturesAt(point, toMove_);
    move.poofs = rules_.bracketsPoof ? poofsAt(point, toMove_) : 0;
    ++movesPlayed_;
    if (foulMove_ == 0 && isForbidden(point, toMove_))
        foulMove_ = movesPlayed_;
    if (move.poofs == 0) {
        toggleStone(point, toMove_);
        shapes_.update(lines_, point, move.shapes);
    } else {
        captured_[opponent(toMove_)] += 1 + toggleRuns(point, move.poofs, toMove_);
    }
    if (move.captures != 0)
        captured_[toMove_] += toggleRuns(point, move.captures, opponent(toMove_));
    pass();
    return move;
}

void Board::undo(const Played& move) {
    pass();
    if (foulMove_ == movesPlayed_--)
        foulMove_ = 0;

    if (move.captures != 0)
        captured_[toMove_] -= toggleRuns(move.point, move.captures, opponent(toMove_));
    if (move.poofs == 0) {
        toggleStone(move.point, toMove_);
        shapes_.restore(move.shapes);
    } else {
        captured_[opponent(toMove_)] -= 1 + toggleRuns(move.point, move.poofs, toMove_);
    }
}

int Board::toggleRuns(Point point, unsigned runs, Colour colour) {
    int count = 0;
    for (unsigned direction = 0; direction < 8; ++direction)
        for (int steps = runIn(runs, direction); steps > 0; --steps, ++count)
            toggleWithShapes(point + steps * stepOf(direction), colour);
    return count;
}

void Board::toggleWithShapes(Point point, Colour colour) {
    toggleStone(point, colour);
    ShapeMap::Changes changes;
    shapes_.update(lines_, point, changes);
}

void Board::toggleStone(Point point, Colour colour) {
    const Cell cell = cellOf(point);
    contents_[point] = static_cast<Content>(contents_[point] ^ stoneOf(colour));
    emptyPoints_ += contents_[point] == Empty ? 1 : -1;
    stones_[colour][cell.row] ^= 1U << static_cast<unsigned>(cell.column);
    stonesHash_ ^= hashOf(point, colour);
    lines_.toggle(point, stoneOf(colour));
}

} // namespace quadrille::lines::engine
