#pragma once

#include "core/base/cell.h"
#include "core/base/text.h"
#include "core/game/colour.h"

#include <vector>

namespace quadrille {

/// Something to draw over a board. A game picks a shape, and says in words what it means.
struct BoardMark {
    enum class Shape : std::uint8_t {
        /// A framed, faint piece of `colour`.
        Advice,
        /// The sign of an error, such as "?". `number` is a Verdict.
        Error,
        /// A piece of `colour` that bears `number`.
        NumberedPiece,
        /// `number`, on a piece of `colour` that is on the board.
        MoveNumber,
        /// A cross on a piece that a line captures.
        Captured,
        /// A tile that is the warmer the greater `number` is.
        Heat,
        /// `number` alone. The greatest ones stand out.
        Number,
        /// The description on a label: green, grey or red as `number` is 1, 0 or -1.
        Label,
        /// The first letters of the description, on a disc.
        Badge,
        /// These three reach from `cell` to `last`.
        DottedLine,
        SolidLine,
        Outline,
    };

    Shape shape;
    Cell cell;
    /// What a screen reader says.
    Text description;
    int number = 0;
    Colour colour = Colour::First;
    Cell last = cell;

    friend bool operator==(const BoardMark&, const BoardMark&) = default;
};

using BoardMarks = std::vector<BoardMark>;

inline BoardMark adviceOn(Cell cell, Colour colour = Colour::First) {
    return {BoardMark::Shape::Advice, cell, phrase("Marks", "advised"), 0, colour};
}

/// Marks the move that was played instead of a better one. `reviewOf` fills in the verdict.
inline BoardMark errorOn(Cell cell) {
    return {BoardMark::Shape::Error, cell, phrase("Marks", "played instead")};
}

/// Marks a move of a line. `number` counts from 1.
inline BoardMark moveOfLineOn(Cell cell, Colour colour, int number) {
    return {BoardMark::Shape::NumberedPiece, cell,
            phrase("Marks", "move %1 of the line").with(number), number, colour};
}

} // namespace quadrille
