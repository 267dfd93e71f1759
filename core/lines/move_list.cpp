#include "core/lines/move_list.h"

#include "core/base/strings.h"

namespace quadrille::lines {

std::string formatMoves(const Rules& rules, std::span<const Cell> points) {
    std::vector<std::string> names;
    for (const Cell point : points)
        names.push_back(formatMove(rules, point));
    return join(names, " ");
}

Result<State> playAll(State state, std::string_view moves) {
    for (const std::string_view word : words(moves)) {
        const auto point = parseMove(state.rules, word);
        auto next = point ? play(state, *point) : point.error();
        if (!next)
            return next;
        state = std::move(*next);
    }
    return state;
}

} // namespace quadrille::lines
