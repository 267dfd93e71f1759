#pragma once

#include "core/base/random.h"
#include "core/lines/position_key.h"

#include <unordered_map>

namespace quadrille::lines {

/// Opening moves by position, whatever the order of the stones or the way that the board is turned.
/// resources/books/README.md describes its text.
class Book {
public:
    static Result<Book> parse(const Rules& rules, std::string_view text);
    /// Empty for rules that have none.
    static const Book& standardFor(const Rules& rules);

    /// Any of its moves there, or of their mirror images.
    std::optional<Cell> pick(const State& state, Random& random) const;

private:
    /// In the standard orientation.
    std::unordered_map<std::uint64_t, std::vector<Cell>> moves_;
};

/// One of the moves that a move in the standard orientation stands for.
Cell anyImageOf(Cell standard, const PositionKey& key, Random& random);

} // namespace quadrille::lines
