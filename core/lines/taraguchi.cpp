#include "core/lines/taraguchi.h"

#include "core/lines/position_key.h"

namespace quadrille::lines::taraguchi {
namespace {

std::optional<Cell> offerLike(const State& state, const PositionKey& key, Cell point) {
    const auto alike = std::ranges::find(state.offers, key.classOf(point),
                                         [&](Cell offer) { return key.classOf(offer); });
    return alike == state.offers.end() ? std::nullopt : std::optional(*alike);
}

Result<State> offer(State state, std::optional<Cell> point) {
    if (taraguchi::phaseOf(state) != (point ? Phase::Offer : Phase::ChooseOrOffer))
        return phrase("Renju", "There is no fifth move to offer now.");
    state.isOffering = true;
    if (!point)
        return state;
    if (const auto placed = lines::play(state, *point); !placed)
        return placed;
    if (const auto alike = offerLike(state, keyOf(state), *point))
        return (alike == point ? phrase("Renju", "%1 has been offered already.")
                               : phrase("Renju", "That is the mirror image of %1, which has been "
                                                 "offered already."))
            .with(formatMove(state.rules, *alike));
    state.offers.push_back(*point);
    return state;
}

Result<State> choose(State state, Colour colour) {
    if (const Phase phase = taraguchi::phaseOf(state);
        phase != Phase::Choose && phase != Phase::ChooseOrOffer)
        return phrase("Pente", "There is no colour to choose now.");
    state.openersColour = seatToMove(state) == Seat::First ? colour : opponent(colour);
    state.hasChosen = true;
    return state;
}

Result<State> place(const State& state, Cell point) {
    const Phase phase = taraguchi::phaseOf(state);
    if (phase == Phase::Offer)
        return phrase("Renju", "Black has yet to offer ten fifth moves.");
    if (phase == Phase::Keep && std::ranges::count(state.offers, point) == 0)
        return phrase("Renju", "%1 is not one of the ten moves on offer.")
            .with(formatMove(state.rules, point));
    if (const auto reach = reachOf(state);
        reach > 0 && distance(point, state.rules.board.centre()) > reach)
        return outsideTheSquare(state.moves.size(), *reach);
    return lines::play(state, point);
}

} // namespace

Phase phaseOf(const State& state) {
    const std::size_t stones = state.moves.size();
    if (state.isOffering && stones == stonesAtOffer)
        return state.offers.size() < offerCount ? Phase::Offer : Phase::Keep;
    if (stones > openingStones ||
        (stones == openingStones && (state.hasChosen || state.isOffering)))
        return Phase::Play;
    if (stones == 0 || state.hasChosen)
        return Phase::Arrange;
    return stones == stonesAtOffer ? Phase::ChooseOrOffer : Phase::Choose;
}

std::optional<int> reachOf(const State& state) {
    return state.rules.opening == Opening::Taraguchi && !state.isOffering &&
                   state.moves.size() < openingStones
               ? std::optional(static_cast<int>(state.moves.size()))
               : std::nullopt;
}

std::vector<Cell> pointsInReach(const State& state) {
    const Size board = state.rules.board;
    return board.cellsWhere([&](Cell point) {
        return !state.stones[point] && distance(point, board.centre()) <= reachOf(state);
    });
}

std::vector<Cell> pointsToOffer(const State& state) {
    const PositionKey key = keyOf(state);
    std::vector<Cell> points = legalMoves(state);
    std::erase_if(points, [&](Cell point) { return offerLike(state, key, point).has_value(); });
    return points;
}

Result<State> play(const State& state, const StoneOrChoice& move) {
    if (const auto* offered = std::get_if<Offer>(&move))
        return offer(state, offered->point);
    if (const auto* colour = std::get_if<Colour>(&move))
        return choose(state, *colour);
    return place(state, std::get<Cell>(move));
}

} // namespace quadrille::lines::taraguchi
