#pragma once

#include "core/naval/fleet.h"

#include <cstdint>

namespace quadrille::naval {

struct Answer {
    enum class Kind : std::uint8_t { Miss, Hit, Sunk };

    Kind kind = Kind::Miss;
    /// Only when sunk.
    Ship wreck = {};

    friend bool operator==(const Answer&, const Answer&) = default;
};

struct Shot {
    Cell target;
    Answer answer;

    friend bool operator==(const Shot&, const Shot&) = default;
};

/// The cells that one move fires at. Without the salvo rule there is one.
using Salvo = std::vector<Cell>;
using Shots = std::vector<Shot>;

enum class Mark : std::uint8_t { Unknown, Miss, Hit, Wreck, Land };

/// What the answers so far tell of one sea. Both sides know it.
class Chart {
public:
    explicit Chart(const Rules& rules);

    const Grid<Mark>& marks() const { return marks_; }
    const Fleet& wrecks() const { return wrecks_; }
    /// The lengths of the ships not yet sunk, longest first.
    const std::vector<int>& afloat() const { return afloat_; }
    /// The lengths of all its ships, longest first.
    std::vector<int> fleet() const;
    /// Those of the last move against this sea.
    const Shots& lastShots() const { return lastShots_; }
    int shotCount() const { return shotCount_; }
    bool shipsMayTouch() const { return shipsMayTouch_; }
    std::span<const Cell> headings() const { return std::span(axes).first(headingCount_); }

    /// Whether the rule against contact keeps ships off this cell, which was never fired at.
    bool isRuledOut(Cell cell) const;
    /// Whether a ship that is still afloat could lie here.
    bool couldHold(const Ship& ship) const;
    /// Whether one of this length could lie over this cell.
    bool couldHoldOver(Cell cell, int length) const;

    /// For an answer that is known to be true.
    void record(const Shot& shot);
    /// Makes shots that have been recorded one by one count as one move.
    void setLastShots(Shots shots) { lastShots_ = std::move(shots); }
    /// Keeps what the shots so far have shown, and counts them no more.
    void forgetShots();
    /// For an answer from outside: refuses one that contradicts the earlier ones.
    Status recordIfPossible(const Shot& shot);

    friend bool operator==(const Chart&, const Chart&) = default;

private:
    bool isCompletedBy(const Ship& ship, Cell target) const;
    bool touchesOtherShip(const Ship& ship) const;
    bool leavesRoomForFleet() const;

    Grid<Mark> marks_;
    Fleet wrecks_;
    std::vector<int> afloat_;
    Shots lastShots_;
    int shotCount_ = 0;
    bool shipsMayTouch_;
    std::size_t headingCount_;
};

/// The owner's answer to a shot. A repeated shot is answered by what lies there now.
Answer answerTo(Cell target, const Fleet& fleet, const Chart& chart);

} // namespace quadrille::naval
