#pragma once

#include "core/naval/chart.h"

#include <string>
#include <string_view>

// Rows are letters and columns are numbers: "B7". A ship is named by its two ends: "B5-B7".

namespace quadrille::naval {

char rowLetter(int row);
std::string formatCell(Cell cell);
std::string formatShip(const Ship& ship);
std::string formatFleet(const Fleet& fleet, std::string_view separator);

/// Records take a comma for the end of a move, so a "+" joins the shots of a salvo.
std::string formatSalvo(const Salvo& salvo, std::string_view separator = "+");
/// Each is "miss", "hit" or a wreck, and they are joined likewise.
std::string formatAnswers(const Shots& shots);

Result<Cell> parseCell(Size sea, std::string_view text);
Result<Ship> parseShip(Size sea, std::string_view text);
/// Ships separated by commas. It is not checked against any rules.
Result<Fleet> parseFleet(Size sea, std::string_view text);

Result<Salvo> parseSalvo(Size sea, std::string_view text);
/// Takes one answer for each cell, as `formatAnswers` writes them.
Result<Shots> parseAnswers(Size sea, const Salvo& salvo, std::string_view text);

/// A fleet to learn from, with the size of its sea: "10x10 A1-A5,C3-F3".
std::string formatObservation(Size sea, const Fleet& fleet);
/// Nothing if it is malformed or from a sea of another size.
std::optional<Fleet> parseObservation(Size sea, std::string_view text);

} // namespace quadrille::naval
