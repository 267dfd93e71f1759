#include "core/lines/engine/vcf.h"

namespace quadrille::lines::engine {
namespace {

constexpr int noVcf = 1000;

bool sharesALine(Point a, Point b) {
    const Cell apart = cellOf(a) - cellOf(b);
    return distance(apart, {}) <= rowReach &&
           (apart.row == 0 || apart.column == 0 || std::abs(apart.row) == std::abs(apart.column));
}

struct VcfSearch {
    Board& board;
    NodeCounter& counter;
    Colour attacker = board.toMove();

    int attack(int threatsLeft, Point previous) {
        MoveList threats;
        board.forEachPointMaking(forcingShapes(board, attacker), attacker, [&](Point point) {
            const bool isOpen = (board.shapesAt(point, attacker) & OpenFour) != 0;
            // A four that shares no line with the previous one is found in another move order.
            if (isOpen || previous == noPoint || sharesALine(point, previous))
                threats.add(point, isOpen ? 1 : 0);
        });
        for (int i = 0; i < threats.size() && !counter.mustStop(); ++i)
            if (const int plies = threaten(threats.select(i), threatsLeft); plies < noVcf)
                return plies;
        return noVcf;
    }

    int threaten(Point point, int threatsLeft) {
        counter.countNode();
        const ScopedMove threat(board, point);
        const Point winning = board.winningPoint(attacker);
        if (winning == noPoint)
            return noVcf;
        const MoveList defences = board.defencesTo(winning);
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < noVcf; ++i)
            longest =
                board.winsAt(defences[i], board.toMove())
                    ? noVcf
                    : std::max(longest, 2 + afterDefence(defences[i], threatsLeft - 1, point));
        return longest;
    }

    int afterDefence(Point point, int threatsLeft, Point previous) {
        counter.countNode();
        const ScopedMove defence(board, point);
        if (board.winningPoint(attacker) != noPoint)
            return 1;
        if (board.winningPoint(opponent(attacker)) != noPoint)
            return noVcf;
        if (const auto plies = staticWin(board))
            return *plies;
        return threatsLeft == 0 ? noVcf : attack(threatsLeft, previous);
    }
};

} // namespace

std::optional<int> staticWin(const Board& board) {
    const Colour own = board.toMove();
    if (board.rules().hasCaptures())
        return std::nullopt;
    if (board.openFourPoint(own) != noPoint)
        return 3;
    if (board.rules().hasFoulsFor(own))
        return std::nullopt;
    // Two threats at once win, unless the opponent can answer with a four.
    if ((board.shapesAnywhere(opponent(own)) & Four) != 0)
        return std::nullopt;
    bool wins = (board.shapesAnywhere(own) & DoubleThree) != 0;
    board.forEachPointMaking(
        Four, own, [&](Point point) { wins = wins || (board.shapesAt(point, own) & Three) != 0; });
    return wins ? std::optional(5) : std::nullopt;
}

std::optional<int> searchVcf(Board& board, int maxThreats, NodeCounter& counter) {
    const int plies = VcfSearch{board, counter}.attack(maxThreats, noPoint);
    return plies < noVcf ? std::optional(plies) : std::nullopt;
}

} // namespace quadrille::lines::engine
