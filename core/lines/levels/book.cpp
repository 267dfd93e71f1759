#include "core/lines/levels/book.h"

#include "core/base/strings.h"
#include "core/lines/move_list.h"

namespace quadrille::embedded {
std::string_view penteBook();
std::string_view fiveBook();
} // namespace quadrille::embedded

namespace quadrille::lines {

Cell anyImageOf(Cell standard, const PositionKey& key, Random& random) {
    return random.pick(
        key.board.cellsWhere([&](Cell move) { return key.classOf(move) == standard; }));
}

Result<Book> Book::parse(const Rules& rules, std::string_view text) {
    Book book;
    for (const std::string_view line : linesOf(text)) {
        const auto [before, choices] = splitOnce(line, ':');
        const auto state = playAll(State{rules}, before);
        if (!state)
            return state.error();
        const PositionKey key = keyOf(*state);
        for (const std::string_view choice : words(choices)) {
            const auto next = playAll(*state, choice);
            if (!next)
                return next.error();
            book.moves_[key.hash].push_back(key.classOf(next->moves.back()));
        }
    }
    return book;
}

const Book& Book::standardFor(const Rules& rules) {
    if (rules == Rules()) {
        static const Book pente = *parse(rules, embedded::penteBook());
        return pente;
    }
    if (rules == Rules{.board = {15, 15}, .opening = Opening::Free, .longestCapture = 0}) {
        static const Book five = *parse(rules, embedded::fiveBook());
        return five;
    }
    static const Book none;
    return none;
}

std::optional<Cell> Book::pick(const State& state, Random& random) const {
    if (moves_.empty())
        return std::nullopt;
    const PositionKey key = keyOf(state);
    const auto known = moves_.find(key.hash);
    if (known == moves_.end())
        return std::nullopt;
    return anyImageOf(random.pick(known->second), key, random);
}

} // namespace quadrille::lines
