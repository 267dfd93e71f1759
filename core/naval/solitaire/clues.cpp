#include "core/naval/solitaire/clues.h"

namespace quadrille::naval::solitaire {
namespace {

Place placeOf(const Ship& ship, const Clues& clues) {
    const Area cells(ship.cells());
    const Area caps = cells.flanks(ship.heading) | (ship.length == 1 ? cells.flanks(down) : Area());
    return {.length = ship.length,
            .cells = cells,
            .surround = cells.neighbours() & clues.sea,
            .caps = (caps - cells) & clues.sea,
            .ends = Area(ship.first) | Area(ship.last()),
            .total = ship.heading == across ? ship.first.row : clues.rowCount + ship.first.column};
}

Sheet impliedBy(const Given& given, const Area& sea) {
    const Area cell(given.cell);
    if (given.piece == Piece::Water)
        return {{}, cell};
    if (given.piece == Piece::Middle)
        return {cell, cell.corners() & sea};
    const auto body = bodyOf(given.piece);
    const Area ships = cell | (body ? cell.shifted(*body) & sea : Area());
    return {ships, (cell.neighbours() - ships) & sea};
}

} // namespace

Clues::Clues(const Puzzle& puzzle) : sea(puzzle.size().cells()), rowCount(puzzle.size().rows) {
    const Size size = puzzle.size();
    for (int row = 0; row < size.rows; ++row)
        totals.push_back(
            {Area(Ship{{row, 0}, across, size.columns}.cells()), puzzle.rowTotals[row]});
    for (int column = 0; column < size.columns; ++column)
        totals.push_back(
            {Area(Ship{{0, column}, down, size.rows}.cells()), puzzle.columnTotals[column]});
    for (const int length : puzzle.fleet)
        if (++fleet.at(length) == 1)
            for (const Ship& ship : placementsFor({size, {}}, length))
                if (const Place place = placeOf(ship, *this); length <= totals[place.total].ships)
                    places.push_back(place);
    setGivens(puzzle.givens);
}

void Clues::setGivens(const std::vector<Given>& givens) {
    implications.clear();
    middles = {};
    for (const Given& given : givens) {
        implications.push_back({given, impliedBy(given, sea)});
        if (given.piece == Piece::Middle)
            middles |= Area(given.cell);
    }
}

void Survey::Outlook::add(const Place& place) {
    allCover = places == 0 ? place.cells : allCover & place.cells;
    allTouch = places == 0 ? place.surround : allTouch & place.surround;
    anyCovers |= place.cells;
    anyTouches |= place.surround;
    ++places;
}

Survey::Survey(const Clues& clues, const Sheet& sheet) : left_(clues.fleet) {
    std::array<int, std::size_t{2} * largestSide> missing{};
    for (std::size_t index = 0; const auto& [cells, ships] : clues.totals)
        missing.at(index++) = ships - (cells & sheet.ships).count();
    open_.reserve(clues.places.size());
    for (const Place& place : clues.places) {
        if (place.cells.meets(sheet.water) || place.surround.meets(sheet.ships) ||
            place.ends.meets(clues.middles))
            continue;
        const Area unmarked = place.cells - sheet.ships;
        if (unmarked.isEmpty() && place.caps.liesIn(sheet.water)) {
            finished_ |= place.cells;
            --left_.at(place.length);
        } else if (const int room = missing.at(place.total);
                   place.length <= room || unmarked.count() <= room) {
            open_.push_back(&place);
        }
    }
    std::erase_if(open_, [this](const Place* place) { return left(place->length) <= 0; });
    for (const Place* place : open_)
        outlooks_.at(place->length).add(*place);
}

int Survey::longestLeft() const {
    int length = longestLength;
    while (length > 0 && left(length) <= 0)
        --length;
    return length;
}

Survey::Outlook Survey::outlookOver(Cell cell) const {
    const Area wanted(cell);
    Outlook outlook;
    for (const Place* place : open_)
        if (place->cells.meets(wanted))
            outlook.add(*place);
    return outlook;
}

Area Survey::reach() const {
    Area cells;
    for (const Outlook& outlook : outlooks_)
        cells |= outlook.anyCovers;
    return cells;
}

} // namespace quadrille::naval::solitaire
