#include "core/lines/opening.h"

#include "core/base/strings.h"

namespace quadrille::lines {
namespace {

constexpr std::size_t stonesAtSwap2Offer = 3;

bool hasChoice(const Rules& rules) {
    return rules.opening == Opening::DPente || rules.opening == Opening::Swap2;
}

} // namespace

Phase phaseOf(const State& state) {
    if (!hasChoice(state.rules) || state.openersColour)
        return Phase::Play;
    if (state.moves.size() == stonesAtNextChoice(state))
        return Phase::Choose;
    return state.rules.opening == Opening::Swap2 && state.moves.size() == stonesAtSwap2Offer
               ? Phase::ChooseOrAdd
               : Phase::Arrange;
}

std::size_t stonesAtNextChoice(const State& state) {
    if (state.rules.opening == Opening::DPente)
        return 4;
    return state.moves.size() < stonesAtSwap2Offer ? stonesAtSwap2Offer : 5;
}

Seat seatToMove(const State& state) {
    if (phaseOf(state) == Phase::Play)
        return seatOf(state, state.toMove);
    const std::size_t openersStones = state.rules.opening == Opening::DPente ? 4 : 3;
    return state.moves.size() >= openersStones && state.moves.size() < 5 ? Seat::Second
                                                                         : Seat::First;
}

Colour colourOf(const State& state, Seat seat) {
    const Colour openers = state.openersColour.value_or(Colour::First);
    return seat == Seat::First ? openers : opponent(openers);
}

Seat seatOf(const State& state, Colour colour) {
    return colourOf(state, Seat::First) == colour ? Seat::First : Seat::Second;
}

Outcome bySeat(const State& state, ColourOutcome outcome) {
    if (const auto colour = winner(outcome))
        return winFor(seatOf(state, *colour));
    return outcome == ColourOutcome::Draw ? Outcome::Draw : Outcome::Undecided;
}

Result<State> placeOrChoose(const State& state, const StoneOrChoice& move) {
    const Phase phase = phaseOf(state);
    if (std::holds_alternative<Pass>(move))
        return phase == Phase::Play ? pass(state)
                                    : phrase("Rules", "Nobody may pass during the opening.");
    const auto* point = std::get_if<Cell>(&move);
    if (point == nullptr && phase != Phase::Choose && phase != Phase::ChooseOrAdd)
        return phrase("Pente", "There is no colour to choose now.");
    Result<State> next = point ? play(state, *point) : state;
    if (next && (point == nullptr || phase == Phase::Choose)) {
        const Colour colour = point ? state.toMove : std::get<Colour>(move);
        next->openersColour = seatToMove(state) == Seat::First ? colour : opponent(colour);
    }
    return next;
}

Result<StoneOrChoice> parseStoneOrChoice(const Rules& rules, std::string_view text) {
    if (equalsIgnoringCase(text, passMove))
        return StoneOrChoice(Pass());
    if (const bool isWhite = equalsIgnoringCase(text, "white");
        isWhite || equalsIgnoringCase(text, "black"))
        return StoneOrChoice(isWhite ? rules.white() : opponent(rules.white()));
    const auto point = parseMove(rules, text);
    return point ? Result<StoneOrChoice>(*point) : point.error();
}

std::string formatStoneOrChoice(const Rules& rules, const StoneOrChoice& move) {
    if (const auto* point = std::get_if<Cell>(&move))
        return formatMove(rules, *point);
    if (std::holds_alternative<Pass>(move))
        return std::string(passMove);
    return std::get<Colour>(move) == rules.white() ? "white" : "black";
}

} // namespace quadrille::lines
