#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"

#include <string>
#include <string_view>

// Points as morpion and Pente name them: "K10". Columns are lettered from the left, without I, and
// rows are numbered from the bottom.

namespace quadrille {

char columnLetter(int column);
std::string formatPoint(Size board, Cell point);
Result<Cell> parsePoint(Size board, std::string_view text);

} // namespace quadrille
