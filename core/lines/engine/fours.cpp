#include "core/lines/engine/fours.h"

namespace quadrille::lines::engine {
namespace {

constexpr int endless = 1000;

bool sharesALine(Point a, Point b) {
    const Cell apart = cellOf(a) - cellOf(b);
    return distance(apart, {}) <= reach &&
           (apart.row == 0 || apart.column == 0 || std::abs(apart.row) == std::abs(apart.column));
}

struct FourSearch {
    Board& board;
    Allowance& allowance;
    Colour attacker = board.toMove();

    int attack(int threatsLeft, Point previous) {
        MoveList threats;
        board.forEachPointMaking(checkingShapes(board, attacker), attacker, [&](Point point) {
            const bool isOpen = (board.shapesAt(point, attacker) & OpenFour) != 0;
            // A four that owes nothing to the one before could as well have come first.
            if (isOpen || previous == noPoint || sharesALine(point, previous))
                threats.add(point, isOpen ? 1 : 0);
        });
        for (int i = 0; i < threats.size() && !allowance.isSpent(); ++i)
            if (const int plies = threaten(threats.select(i), threatsLeft); plies < endless)
                return plies;
        return endless;
    }

    int threaten(Point point, int threatsLeft) {
        allowance.countNode();
        const Trial threat(board, point);
        const Point winning = board.winningPoint(attacker);
        if (winning == noPoint)
            return endless;
        const MoveList defences = board.defencesTo(winning);
        int longest = 0;
        for (int i = 0; i < defences.size() && longest < endless; ++i)
            longest =
                board.winsAt(defences[i], board.toMove())
                    ? endless
                    : std::max(longest, 2 + afterDefence(defences[i], threatsLeft - 1, point));
        return longest;
    }

    int afterDefence(Point point, int threatsLeft, Point previous) {
        allowance.countNode();
        const Trial defence(board, point);
        if (board.winningPoint(attacker) != noPoint)
            return 1;
        if (threatsLeft == 0 || board.winningPoint(opponent(attacker)) != noPoint)
            return endless;
        return attack(threatsLeft, previous);
    }
};

} // namespace

std::optional<int> winByFours(Board& board, int mostThreats, Allowance& allowance) {
    const int plies = FourSearch{board, allowance}.attack(mostThreats, noPoint);
    return plies < endless ? std::optional(plies) : std::nullopt;
}

} // namespace quadrille::lines::engine
