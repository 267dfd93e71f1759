#include "core/lines/records/foreign_set_up.h"

#include "core/base/strings.h"
#include "core/formats/numbered_line.h"
#include "core/lines/records/stones.h"
#include "core/lines/set_up.h"
#include "core/migrations/old_lettering.h"

namespace quadrille::lines {
namespace {

Status placeRectangle(State& state, Colour colour, std::string_view corners,
                      const Notation& notation) {
    const auto points = notation.readRectangle(corners);
    if (!points)
        return points.error();
    for (const Cell point : *points)
        if (std::exchange(state.stones[point], colour))
            return phrase("Record", "\"%1\" is given twice.").with(formatMove(state.rules, point));
    return success;
}

ReadResult startFrom(const GameTree& empty, std::string_view setUp, int line) {
    auto tree = empty.withSetUp(setUp);
    return tree ? ReadResult{Record{std::move(*tree)}} : ReadResult{{}, atLine(line, tree.error())};
}

} // namespace

ReadResult startOf(const Transcript& game, GameTree empty, const Notation& notation) {
    if (const auto [text, line] = game.tag({setUpTag}); !text.empty()) {
        const auto stones =
            notation.lettering == boardOf(empty).rules.lettering() ? text : withColumnI(text);
        return stones ? startFrom(empty, *stones, line)
                      : ReadResult{{}, atLine(line, stones.error())};
    }
    if (!game.setUp)
        return {Record{std::move(empty)}};

    State state = boardOf(empty);
    for (const Colour colour : bothColours)
        for (const auto& [text, line] : game.setUp->stones[colour])
            if (const Status placed = placeRectangle(state, colour, text, notation); !placed)
                return {{}, atLine(line, placed.error())};
    state.captured = game.setUp->captured;
    const int firstsLead = state.stones.count(Colour::First) + state.captured.second -
                           state.stones.count(Colour::Second) - state.captured.first;
    state.toMove = game.setUp->toMove.value_or(firstsLead > 0 ? Colour::Second : Colour::First);

    ReadResult result = startFrom(empty, formatSetUp(state), game.setUp->line);
    if (!game.setUp->toMove && firstsLead != 0 && firstsLead != 1)
        result.warning =
            phrase("Records", "The position does not say whose turn it is, so the side that has "
                              "placed fewer stones moves. The position editor can change that.");
    return result;
}

} // namespace quadrille::lines
