#include "core/naval/chart.h"

namespace quadrille::naval {
namespace {

bool isStruck(const Grid<Mark>& marks, Cell cell) {
    return marks.holds(cell, Mark::Hit) || marks.holds(cell, Mark::Wreck);
}

} // namespace

Chart::Chart(const Rules& rules)
    : marks_(rules.sea), afloat_(rules.fleet), shipsMayTouch_(rules.shipsMayTouch),
      headingCount_(rules.headings().size()) {
    for (const Cell land : rules.islands)
        marks_[land] = Mark::Land;
}

std::vector<int> Chart::fleet() const {
    std::vector<int> lengths = afloat_;
    for (const Ship& wreck : wrecks_)
        lengths.push_back(wreck.length);
    std::ranges::sort(lengths, std::greater{});
    return lengths;
}

void Chart::forgetShots() {
    lastShots_.clear();
    shotCount_ = 0;
}

bool Chart::isRuledOut(Cell cell) const {
    if (shipsMayTouch_ || marks_[cell] != Mark::Unknown)
        return false;
    return std::ranges::any_of(directions, [&](Cell step) {
        const bool isOffEveryLine = headingCount_ == 2 && step.row != 0 && step.column != 0;
        return marks_.holds(cell + step, Mark::Wreck) ||
               (isOffEveryLine && marks_.holds(cell + step, Mark::Hit));
    });
}

bool Chart::touchesOtherShip(const Ship& ship) const {
    for (int i = 0; i < ship.length; ++i)
        for (const Cell step : directions)
            if (isStruck(marks_, ship.at(i) + step) && !ship.covers(ship.at(i) + step))
                return true;
    return false;
}

bool Chart::couldHold(const Ship& ship) const {
    int hits = 0;
    for (int i = 0; i < ship.length; ++i) {
        if (marks_.holds(ship.at(i), Mark::Hit))
            ++hits;
        else if (!marks_.holds(ship.at(i), Mark::Unknown))
            return false;
    }
    return hits < ship.length && (shipsMayTouch_ || !touchesOtherShip(ship));
}

void Chart::record(const Shot& shot) {
    lastShots_ = {shot};
    ++shotCount_;
    if (marks_[shot.target] != Mark::Unknown)
        return;
    marks_[shot.target] = shot.answer.kind == Answer::Kind::Miss ? Mark::Miss : Mark::Hit;
    if (shot.answer.kind != Answer::Kind::Sunk)
        return;
    const Ship& wreck = shot.answer.wreck;
    for (const Cell cell : wreck.cells())
        marks_[cell] = Mark::Wreck;
    wrecks_.push_back(wreck);
    afloat_.erase(std::ranges::find(afloat_, wreck.length));
}

bool Chart::isCompletedBy(const Ship& ship, Cell target) const {
    return ship.covers(target) && couldHold(ship) &&
           std::ranges::count(headings(), ship.heading) > 0 &&
           std::ranges::find(afloat_, ship.length) != afloat_.end() &&
           std::ranges::all_of(ship.cells(), [&](Cell cell) {
               return cell == target || marks_[cell] == Mark::Hit;
           });
}

// Each ship is tried alone: a contradiction that takes several ships to show comes to light later.
bool Chart::leavesRoomForFleet() const {
    std::vector<Cell> unexplained = marks_.cellsHolding(Mark::Hit);
    int cellsAfloat = 0;
    for (const int length : afloat_)
        cellsAfloat += length;
    const int hits = static_cast<int>(unexplained.size());
    if (hits + std::ssize(afloat_) > cellsAfloat ||
        hits + marks_.count(Mark::Unknown) < cellsAfloat)
        return false;

    for (const int length : afloat_) {
        const auto fitsOver = [&](Cell cell) { return couldHoldOver(cell, length); };
        if (std::ranges::none_of(marks_.size().cells(), fitsOver))
            return false;
        std::erase_if(unexplained, fitsOver);
    }
    return unexplained.empty();
}

bool Chart::couldHoldOver(Cell cell, int length) const {
    for (const Cell heading : headings())
        for (int back = 0; back < length; ++back)
            if (couldHold({cell - back * heading, heading, length}))
                return true;
    return false;
}

Status Chart::recordIfPossible(const Shot& shot) {
    const Text contradiction = phrase("Naval", "That answer contradicts the earlier ones.");
    const auto& [kind, wreck] = shot.answer;
    const Mark known = marks_[shot.target];
    if (known != Mark::Unknown) {
        const bool isRepeated = (known == Mark::Miss && kind == Answer::Kind::Miss) ||
                                (known == Mark::Hit && kind == Answer::Kind::Hit) ||
                                (kind == Answer::Kind::Sunk && wreck.covers(shot.target) &&
                                 std::ranges::find(wrecks_, wreck) != wrecks_.end());
        if (!isRepeated)
            return contradiction;
        record(shot);
        return success;
    }
    if (kind == Answer::Kind::Sunk && !isCompletedBy(wreck, shot.target))
        return contradiction;
    Chart next = *this;
    next.record(shot);
    if (!next.leavesRoomForFleet())
        return contradiction;
    *this = std::move(next);
    return success;
}

Answer answerTo(Cell target, const Fleet& fleet, const Chart& chart) {
    const auto ship = std::ranges::find_if(fleet, [&](const Ship& s) { return s.covers(target); });
    if (ship == fleet.end())
        return {Answer::Kind::Miss};
    const bool sinks = std::ranges::all_of(
        ship->cells(), [&](Cell cell) { return cell == target || isStruck(chart.marks(), cell); });
    return sinks ? Answer{Answer::Kind::Sunk, *ship} : Answer{Answer::Kind::Hit};
}

} // namespace quadrille::naval
