#pragma once

#include "core/lines/engine/fouls.h"
#include "core/lines/engine/shape_map.h"

namespace quadrille::lines::engine {

/// The engine's own board: moves are made and unmade in place, and each empty point knows what
/// shapes a stone there would make. Tests hold it equal to the plain rules.
class Board {
public:
    /// What it takes to unmake a move.
    struct Played {
        Point point;
        /// Two bits a direction: how many stones were taken there.
        unsigned captures;
        /// The same for the mover's own stones.
        unsigned poofs;
        ShapeMap::Changes shapes;
    };

    explicit Board(const State& state);

    Colour toMove() const { return toMove_; }
    int captured(Colour colour) const { return captured_[colour]; }
    /// Of the stones, the capture counts and the side to move.
    std::uint64_t hash() const;
    /// What the hash will be after that move, if it captures nothing.
    std::uint64_t hashAfter(Point point) const;
    bool isFull() const { return emptyPoints_ == 0; }
    const Rules& rules() const { return rules_; }
    bool mayWinByCaptures(Colour colour, int captures) const {
        return captured_[colour] + captures * rules_.longestCapture >= rules_.capturedStonesToWin;
    }

    Content at(Point point) const { return contents_[point]; }
    const PointSet& stones(Colour colour) const { return stones_[colour]; }
    const BoardLines& lines() const { return lines_; }

    /// False for noPoint.
    bool isLegal(Point point) const {
        return contents_[point] == Empty && isOpen(rules_, movesPlayed_, cellOf(point));
    }
    PointSet legalPoints() const;
    /// The legal points within two of a stone, or three along a line; all of them if there are
    /// none.
    PointSet nearbyPoints() const;

    /// Nothing on a point that is not empty.
    Shapes shapesAt(Point point, Colour colour) const { return shapes_.at(point, colour); }
    /// All but Threes.
    Shapes shapesAnywhere(Colour colour) const { return shapes_.anywhere(colour); }
    template <class Visit>
    void forEachPointMaking(unsigned shapes, Colour colour, Visit visit) const {
        shapes_.forEachPointMaking(shapes, colour, visit);
    }

    /// Whether a stone there would be a foul.
    bool isForbidden(Point point, Colour colour) const {
        return (shapesAt(point, colour) & (OpenFour | DoubleThree | LineFoul)) != 0 &&
               rules_.hasFoulsFor(colour) && isFoul(lines_, shapes_.table(), point);
    }
    /// A point where that side may make an OpenFour, or noPoint.
    Point openFourPoint(Colour colour) const;

    bool winsAt(Point point, Colour colour) const;
    /// A point where that side would win at once, or noPoint, or alreadyWon.
    Point winningPoint(Colour colour) const;
    /// Every move that might stop the opponent from winning at `threat`. Under plain rules, they
    /// are that point and the captures.
    MoveList defencesTo(Point threat) const;

    Played play(Point point);
    void undo(const Played& move);
    /// Gives the turn away, to see what the opponent threatens. A second call takes it back.
    void pass() { toMove_ = opponent(toMove_); }

private:
    unsigned capturesAt(Point point, Colour colour) const;
    void toggleStone(Point point, Colour colour);
    void toggleWithShapes(Point point, Colour colour);
    unsigned poofsAt(Point point, Colour colour) const;
    bool hasFive(Colour colour) const;
    bool hasWon(Colour colour) const;
    bool winsByPlainRules(Point point, Colour colour) const;
    MoveList unusualDefencesTo(Point threat) const;
    int toggleRuns(Point point, unsigned runs, Colour colour);

    Rules rules_;

    bool isBoatOrPoof_;
    /// A board for `resolve` to work on, under Boat and Poof.
    mutable Grid<Stone> scratch_;

    Colour toMove_;
    int movesPlayed_;
    /// The number of the move that was a foul, counted from 1, or 0.
    int foulMove_ = 0;
    int emptyPoints_;
    PerColour<int> captured_;
    std::uint64_t stonesHash_ = 0;
    PerColour<PointSet> stones_{};
    std::array<Content, pointCount> contents_{};
    /// Judging a foul tries stones on it.
    mutable BoardLines lines_;
    ShapeMap shapes_;
};

/// Makes a move, and unmakes it at the end of the scope.
class ScopedMove {
public:
    ScopedMove(Board& board, Point point) : board_(board), move_(board.play(point)) {}
    ~ScopedMove() { board_.undo(move_); }
    ScopedMove(const ScopedMove&) = delete;
    ScopedMove& operator=(const ScopedMove&) = delete;

private:
    Board& board_;
    Board::Played move_;
};

} // namespace quadrille::lines::engine
