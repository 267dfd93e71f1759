#pragma once

#include "core/naval/fleet.h"

#include <string>
#include <string_view>

// Rows are letters and columns are numbers: "B7". A ship is named by its two ends: "B5-B7".

namespace quadrille::naval {

char rowLetter(int row);
std::string formatCell(Cell cell);
std::string formatShip(const Ship& ship);
std::string formatFleet(const Fleet& fleet, std::string_view separator);

Result<Cell> parseCell(Size sea, std::string_view text);
Result<Ship> parseShip(Size sea, std::string_view text);

} // namespace quadrille::naval
