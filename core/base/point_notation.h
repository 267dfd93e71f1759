#pragma once

#include "core/base/grid.h"
#include "core/base/result.h"

#include <cstdint>
#include <string>
#include <string_view>

// Points as morpion and Pente name them: "K10". Columns are lettered from the left, and rows are
// numbered from the bottom.

namespace quadrille {

/// Pente players leave out the column I, as Go players do. Gomoku players do not.
enum class Lettering : std::uint8_t { WithoutI, WithI };

/// What is written in the place of a point when a player puts no stone.
inline constexpr std::string_view passMove = "pass";

char columnLetter(int column, Lettering lettering);
std::string formatPoint(Size board, Cell point, Lettering lettering);
Result<Cell> parsePoint(Size board, std::string_view text, Lettering lettering);

} // namespace quadrille
