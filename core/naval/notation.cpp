#include "core/naval/notation.h"

#include "core/base/strings.h"

namespace quadrille::naval {

char rowLetter(int row) {
    return static_cast<char>('A' + row);
}

std::string formatCell(Cell cell) {
    return rowLetter(cell.row) + std::to_string(cell.column + 1);
}

std::string formatShip(const Ship& ship) {
    return formatCell(ship.first) + '-' + formatCell(ship.last());
}

std::string formatFleet(const Fleet& fleet, std::string_view separator) {
    std::vector<std::string> ships;
    for (const Ship& ship : fleet)
        ships.push_back(formatShip(ship));
    return join(ships, separator);
}

Result<Cell> parseCell(Size sea, std::string_view text) {
    if (!text.empty()) {
        const Cell cell{upperCase(text.substr(0, 1)).front() - 'A',
                        parseNumber<short>(text.substr(1)).value_or(0) - 1};
        if (sea.contains(cell))
            return cell;
    }
    return phrase("Rules", "\"%1\" is not on the board.").with(excerpt(text));
}

Result<Ship> parseShip(Size sea, std::string_view text) {
    const auto [oneEnd, otherEnd] = splitOnce(text, '-');
    const auto a = parseCell(sea, oneEnd);
    const auto b = parseCell(sea, otherEnd);
    if (a && b) {
        for (const Cell heading : axes)
            if (const Ship ship{std::min(*a, *b), heading, distance(*a, *b) + 1};
                ship.last() == std::max(*a, *b))
                return ship;
    }
    return phrase("Naval", "\"%1\" is not a straight line on the chart.").with(excerpt(text));
}

Result<Fleet> parseFleet(Size sea, std::string_view text) {
    Fleet fleet;
    for (const std::string_view name : split(text, ',')) {
        const auto ship = parseShip(sea, name);
        if (!ship)
            return ship.error();
        fleet.push_back(*ship);
    }
    return fleet;
}

std::string formatObservation(Size sea, const Fleet& fleet) {
    return std::to_string(sea.rows) + 'x' + std::to_string(sea.columns) + ' ' +
           formatFleet(fleet, ",");
}

std::optional<Fleet> parseObservation(Size sea, std::string_view text) {
    const std::string size = formatObservation(sea, {});
    if (!text.starts_with(size))
        return std::nullopt;
    const auto fleet = parseFleet(sea, text.substr(size.size()));
    return fleet ? std::optional(*fleet) : std::nullopt;
}

} // namespace quadrille::naval
