#include "core/lines/opening.h"

#include "core/base/strings.h"
#include "core/lines/taraguchi.h"

namespace quadrille::lines {
namespace {

constexpr std::size_t stonesAtSwap2Offer = 3;
constexpr std::string_view offerWord = "offer";

} // namespace

Phase phaseOf(const State& state) {
    if (state.rules.opening == Opening::Taraguchi)
        return taraguchi::phaseOf(state);
    if (!state.rules.hasChoiceOfColour() || state.openersColour)
        return Phase::Play;
    if (state.moves.size() == stonesAtNextChoice(state))
        return Phase::Choose;
    return state.rules.opening == Opening::Swap2 && state.moves.size() == stonesAtSwap2Offer
               ? Phase::ChooseOrAdd
               : Phase::Arrange;
}

bool haveColours(const State& state) {
    return state.rules.opening == Opening::Taraguchi || phaseOf(state) == Phase::Play;
}

bool mayChooseColour(const State& state) {
    const Phase phase = phaseOf(state);
    return phase == Phase::Choose || phase == Phase::ChooseOrAdd || phase == Phase::ChooseOrOffer;
}

bool mayPass(const State& state) {
    return state.rules.opening == Opening::Taraguchi && pass(state);
}

std::size_t stonesAtNextChoice(const State& state) {
    if (state.rules.opening == Opening::DPente)
        return 4;
    return state.moves.size() < stonesAtSwap2Offer ? stonesAtSwap2Offer : 5;
}

Seat seatToMove(const State& state) {
    const Phase phase = phaseOf(state);
    if (phase == Phase::Play || state.rules.opening == Opening::Taraguchi)
        return seatOf(state, phase == Phase::Keep ? opponent(state.toMove) : state.toMove);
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
    if (state.rules.opening == Opening::Taraguchi)
        return taraguchi::play(state, move);
    const auto* point = std::get_if<Cell>(&move);
    if (point == nullptr && (!mayChooseColour(state) || std::holds_alternative<Offer>(move)))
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
    const auto [word, offered] = splitOnce(text, '-');
    const bool isOffer = rules.opening == Opening::Taraguchi && equalsIgnoringCase(word, offerWord);
    if (isOffer && word == text)
        return StoneOrChoice(Offer());
    const auto point = parseMove(rules, isOffer ? offered : text);
    if (!point)
        return point.error();
    return isOffer ? StoneOrChoice(Offer{*point}) : *point;
}

std::string formatStoneOrChoice(const Rules& rules, const StoneOrChoice& move) {
    if (const auto* point = std::get_if<Cell>(&move))
        return formatMove(rules, *point);
    if (std::holds_alternative<Pass>(move))
        return std::string(passMove);
    if (const auto* offer = std::get_if<Offer>(&move))
        return std::string(offerWord) +
               (offer->point ? '-' + formatMove(rules, *offer->point) : "");
    return std::get<Colour>(move) == rules.white() ? "white" : "black";
}

} // namespace quadrille::lines
