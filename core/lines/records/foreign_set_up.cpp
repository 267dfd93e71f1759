#include "core/lines/records/foreign_set_up.h"

#include "core/base/strings.h"
#include "core/formats/foreign/notation.h"
#include "core/formats/numbered_line.h"
#include "core/lines/records/stones.h"
#include "core/lines/set_up.h"

namespace quadrille::lines {
namespace {

Status placeRectangle(State& state, Colour colour, std::string_view corners, Notation notation) {
    const auto [first, last] = splitOnce(corners, ':');
    const auto from = readPoint(state.rules.board, first, notation);
    const auto to = last.empty() ? from : readPoint(state.rules.board, last, notation);
    if (!from || !to)
        return (from ? to : from).error();
    for (int row = std::min(from->row, to->row); row <= std::max(from->row, to->row); ++row)
        for (int column = std::min(from->column, to->column);
             column <= std::max(from->column, to->column); ++column)
            if (std::exchange(state.stones[{row, column}], colour))
                return phrase("Record", "\"%1\" is given twice.")
                    .with(formatMove(state.rules, {row, column}));
    return success;
}

ReadResult startFrom(const GameTree& empty, std::string_view setUp, int line) {
    auto tree = empty.withSetUp(setUp);
    return tree ? ReadResult{Record{std::move(*tree)}} : ReadResult{{}, atLine(line, tree.error())};
}

} // namespace

ReadResult startOf(const Transcript& game, GameTree empty, Notation notation) {
    if (const auto [text, line] = game.tag({setUpTag}); !text.empty())
        return startFrom(empty, text, line);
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
