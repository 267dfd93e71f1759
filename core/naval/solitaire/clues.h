#pragma once

#include "core/naval/solitaire/puzzle.h"

namespace quadrille::naval::solitaire {

template <class T>
using PerLength = std::array<T, longestLength + 1>;

/// A row or a column, with the number of its cells that are ship.
struct Total {
    Area cells;
    int ships;
};

/// One way for a ship to lie.
struct Place {
    int length;
    Area cells;
    /// All that it touches.
    Area surround;
    /// Once these are water, it cannot be longer.
    Area caps;
    /// Its first and last cells.
    Area ends;
    /// The index of the total along which it lies.
    int total;
};

/// What a given cell says of the cells round it.
struct Implication {
    Given given;
    Sheet sheet;
};

/// A puzzle, sorted out for reasoning.
struct Clues {
    explicit Clues(const Puzzle& puzzle);
    void setGivens(const std::vector<Given>& givens);

    Area sea;
    PerLength<int> fleet{};
    /// The rows from the top, then the columns from the left.
    std::vector<Total> totals;
    int rowCount;
    /// Those that the totals allow.
    std::vector<Place> places;
    std::vector<Implication> implications;
    Area middles;
};

/// Where the ships that are not finished can still go on a sheet.
class Survey {
public:
    /// What the open places of some ships have in common.
    struct Outlook {
        int places = 0;
        Area anyCovers;
        Area anyTouches;
        Area allCover;
        Area allTouch;

        void add(const Place& place);
    };

    /// The clues must outlive it.
    Survey(const Clues& clues, const Sheet& sheet);

    /// The cells of the ships that have water at both ends.
    const Area& finished() const { return finished_; }
    /// Below 0 if there are too many.
    int left(int length) const { return left_.at(length); }
    /// 0 when all are finished.
    int longestLeft() const;
    const Outlook& outlookFor(int length) const { return outlooks_.at(length); }
    /// For the ship that this cell is part of.
    Outlook outlookOver(Cell cell) const;
    /// The cells that some unfinished ship could cover.
    Area reach() const;

private:
    Area finished_;
    PerLength<int> left_;
    PerLength<Outlook> outlooks_{};
    std::vector<const Place*> open_;
};

} // namespace quadrille::naval::solitaire
