#include "core/pente/engine/board.h"

#include "core/base/hot_code.h"
#include "core/base/random.h"

namespace quadrille::pente::engine {
namespace {

constexpr std::uint64_t hashOf(Point point, Side stone) {
    return Random(2U * point + static_cast<unsigned>(stone)).next();
}

constexpr std::uint64_t hashOf(Side toMove, PerSide<int> captured) {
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
    : table_(&shapeTable(state.rules.longestCapture)),
      capturedToWin_(state.rules.capturedStonesToWin), longestCapture_(state.rules.longestCapture),
      restrictsThirdMove_(state.rules.restrictsThirdMove), size_(state.rules.board),
      toMove_(state.toMove), movesPlayed_(static_cast<int>(state.moves.size())),
      emptyPoints_(size_.area()), captured_(state.captured) {
    const std::vector<Cell> cells = size_.cells();
    contents_.fill(Wall);
    for (const Cell cell : cells)
        contents_[pointOf(cell)] = Empty;
    for (const Cell cell : cells)
        for (unsigned axis = 0; axis < 4; ++axis)
            for (int steps = -reach; steps <= reach; ++steps)
                if (contents_[pointOf(cell) + steps * axisSteps[axis]] == Wall)
                    keys_[pointOf(cell)] |= std::uint64_t{Wall} << (16 * axis + slotOf(steps));
    for (const Cell cell : cells)
        if (const Stone stone = state.stones[cell])
            toggleStone(pointOf(cell), *stone);
}

std::uint64_t Board::hash() const {
    return stonesHash_ ^ hashOf(toMove_, captured_);
}

std::uint64_t Board::hashAfter(Point point) const {
    return stonesHash_ ^ hashOf(point, toMove_) ^ hashOf(opponent(toMove_), captured_);
}

PointSet Board::legalPoints() const {
    PointSet legal{};
    const Cell centre = size_.centre();
    if (movesPlayed_ == 0) {
        legal[centre.row] = 1U << static_cast<unsigned>(centre.column);
        return legal;
    }
    for (int row = 0; row < size_.rows; ++row)
        legal[row] = ((1U << static_cast<unsigned>(size_.columns)) - 1) &
                     ~(stones_.first[row] | stones_.second[row]);
    if (restrictsThirdMove_ && movesPlayed_ == 2) {
        constexpr int closed = thirdMoveDistance - 1;
        for (int row = centre.row - closed; row <= centre.row + closed; ++row)
            legal[row] &=
                ~(((2U << (2U * closed)) - 1) << static_cast<unsigned>(centre.column - closed));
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
    return any != 0 ? nearby : legal;
}

Shapes Board::shapesAnywhere(Side side) const {
    Word all = 0;
    for (Point start = firstPoint; start < endPoint; start += sizeof(Word))
        all |= shapesWord(side, start);
    for (const unsigned half : {32U, 16U, 8U})
        all |= all >> half;
    return static_cast<Shapes>(all);
}

unsigned Board::capturesAt(Point point, Side side) const {
    if ((shapesAt(point, side) & Capture) == 0)
        return 0;
    unsigned captures = 0;
    for (unsigned direction = 0; direction < 8; ++direction) {
        const int step = stepOf(direction);
        int run = 0;
        while (contents_[point + (run + 1) * step] == stoneOf(opponent(side)))
            ++run;
        if (run >= 2 && run <= longestCapture_ &&
            contents_[point + (run + 1) * step] == stoneOf(side))
            captures |= static_cast<unsigned>(run) << (2 * direction);
    }
    return captures;
}

bool Board::winsAt(Point point, Side side) const {
    if ((shapesAt(point, side) & Five) != 0)
        return true;
    const unsigned captures = capturesAt(point, side);
    const int taken = std::popcount(captures & 0x5555U) + 2 * std::popcount(captures & 0xaaaaU);
    return captured_[side] + taken >= capturedToWin_;
}

Point Board::winningPoint(Side side) const {
    Point winning = noPoint;
    if ((shapesAnywhere(side) & (Five | Capture)) != 0)
        forEachPointMaking(Five | Capture, side, [&](Point point) {
            if (winsAt(point, side))
                winning = point;
        });
    return winning;
}

MoveList Board::defencesTo(Point threat) const {
    MoveList defences;
    forEachPointMaking(Capture, toMove_, [&](Point point) {
        if (point != threat)
            defences.add(point);
    });
    defences.add(threat);
    return defences;
}

Board::Played Board::play(Point point) {
    const Played move{point, capturesAt(point, toMove_)};
    toggleStone(point, toMove_);
    if (move.captures != 0)
        captured_[toMove_] += toggleCaptured(move, opponent(toMove_));
    ++movesPlayed_;
    pass();
    return move;
}

void Board::undo(Played move) {
    pass();
    --movesPlayed_;
    if (move.captures != 0)
        captured_[toMove_] -= toggleCaptured(move, opponent(toMove_));
    toggleStone(move.point, toMove_);
}

int Board::toggleCaptured(Played move, Side victim) {
    int count = 0;
    for (unsigned direction = 0; direction < 8; ++direction)
        for (int steps = runIn(move.captures, direction); steps > 0; --steps, ++count)
            toggleStone(move.point + steps * stepOf(direction), victim);
    return count;
}

inline void Board::summarise(Point point) {
    std::uint64_t shapes = contents_[point] == Empty ? lineShapes_[point] : 0;
    shapes |= shapes >> 32U;
    shapes |= shapes >> 16U;
    shapes_.first[point] = static_cast<Shapes>(shapes);
    shapes_.second[point] = static_cast<Shapes>(shapes >> 8U);
}

QUADRILLE_FLATTEN void Board::toggleStone(Point point, Side side) {
    const std::uint64_t stone = stoneOf(side);
    const Cell cell = cellOf(point);
    contents_[point] = static_cast<Content>(contents_[point] ^ stone);
    emptyPoints_ += contents_[point] == Empty ? 1 : -1;
    stones_[side][cell.row] ^= 1U << static_cast<unsigned>(cell.column);
    stonesHash_ ^= hashOf(point, side);
    summarise(point);

    const ShapeTable& table = *table_;
    forEachNeighbour(point, [&](Point neighbour, unsigned axis, int steps) {
        const unsigned shift = 16 * axis;
        const std::uint64_t keys = keys_[neighbour] ^= stone << (shift + slotOf(-steps));
        lineShapes_[neighbour] = (lineShapes_[neighbour] & ~(std::uint64_t{0xffff} << shift)) |
                                 std::uint64_t{table[static_cast<LineKey>(keys >> shift)]} << shift;
        summarise(neighbour);
    });
}

} // namespace quadrille::pente::engine
