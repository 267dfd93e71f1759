#include "core/game/review.h"
#include "core/lines/coach/advice.h"
#include "core/lines/coach/move_values.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/levels/opening_play.h"
#include "core/lines/symmetries.h"

// The moves by which the players come to their colours are judged from the last to the first. Each
// is blamed for what its player could have had instead.

namespace quadrille::lines {
namespace {

using Turn = PlayedMove<State>;

struct Alternative {
    std::string move;
    /// For whoever could have played it.
    double chance;
    Text reason;
};

/// Turns the first seat's chance into that seat's, and back.
double chanceFor(Seat seat, double chance) {
    return seat == Seat::First ? chance : 1 - chance;
}

/// A stone in the place of the last choice also keeps its player's colour.
bool isPlay(const Turn& turn) {
    return phaseOf(turn.before) == Phase::Play ||
           (phaseOf(turn.before) == Phase::Choose && phaseOf(turn.after) == Phase::Play &&
            turn.after.moves.size() > turn.before.moves.size());
}

Alternative otherColour(const Turn& turn, double chance) {
    return {formatStoneOrChoice(turn.before.rules, opponent(colourOf(turn.after, turn.seat))),
            1 - chance, phrase("PenteCoach", "The other colour had the better position.")};
}

/// The chance that the move would have left to its player, had it given nothing away.
double chanceBefore(const Judgement& move, Seat seat) {
    return chanceFor(seat, move.standing) + move.cost;
}

/// Blames the move if that was much better, and gives the standing before it.
double weigh(Judgement& move, Seat seat, const std::optional<Alternative>& other) {
    const double cost = other ? other->chance - chanceFor(seat, move.standing) : 0;
    if (!other || cost <= move.cost)
        return chanceFor(seat, chanceBefore(move, seat));
    if (cost >= minErrorCost)
        move = {verdictFor(cost), other->move, other->reason, move.standing, cost};
    return chanceFor(seat, other->chance);
}

/// What the review of stones does not look at: a draw by passing, or the other colour.
std::optional<Alternative> besidesAStone(const Turn& turn, double chance) {
    if (mayDrawByPassing(turn.before))
        return Alternative{std::string(passMove), 0.5,
                           phrase("Renju", "A second pass would have drawn the game.")};
    if (phaseOf(turn.before) == Phase::Choose)
        return otherColour(turn, chance);
    return std::nullopt;
}

/// `chance` is what the move left to its player.
std::optional<Alternative> alternativeTo(const Turn& turn, double chance, Symmetry symmetry,
                                         const ReviewRequest& request) {
    const Phase phase = phaseOf(turn.before);
    if (phase != Phase::Keep && phaseOf(turn.after) == Phase::Play)
        return otherColour(turn, chance);
    if (phase == Phase::Offer || (phase != Phase::Keep && chance >= 0.5))
        return std::nullopt;

    const State state = turned(turn.before, symmetry);
    const engine::SearchLimits limits = thoroughLimits(request);
    const StoneOrChoice found = openingMove(state, 2 * limits.nodes, {.stop = request.stop});
    const auto* point = std::get_if<Cell>(&found);
    const std::string name =
        point ? formatMove(state.rules, symmetry.revert(state.rules.board, *point))
              : formatStoneOrChoice(state.rules, found);
    if (name == turn.move)
        return std::nullopt;
    if (phase == Phase::Keep) {
        const State kept = *placeOrChoose(state, found);
        return Alternative{
            name, chanceOf(engine::search(kept, {.limits = limits, .needsScore = true}).score()),
            phrase("Renju", "Of the ten, %1 did less for Black.").with(name)};
    }
    return Alternative{
        name, 0.5,
        point ? phrase("PenteCoach", "It lets your opponent take the better position. %1 kept the "
                                     "game more level.")
                    .with(name)
              : phrase("PenteCoach", "It lets your opponent take the better position.")};
}

} // namespace

Review reviewGame(std::span<const Turn> moves, const ReviewRequest& request) {
    const std::span opening(moves.begin(), std::ranges::find_if(moves, isPlay));
    const std::span played = moves.subspan(opening.size());
    Review review = reviewPlay(played, request);
    if (request.stop.stop_requested())
        return {review.measure};

    double standing = 0.5;
    for (std::size_t index = played.size(); index-- > 0;) {
        const Turn& turn = played[index];
        Judgement& move = review.moves[index];
        move.standing = chanceFor(seatOf(turn.after, Colour::First), move.standing);
        standing = weigh(move, turn.seat, besidesAStone(turn, chanceBefore(move, turn.seat)));
    }
    if (opening.empty())
        return review;

    const Symmetry symmetry = standardOrientation(moves.front().before, moves.back().after);
    for (std::size_t index = opening.size(); index-- > 0;) {
        const Turn& turn = opening[index];
        Judgement move{
            Verdict::Good, turn.move,
            phrase("PenteCoach", "The opening is judged by the position that it leads to."),
            standing};
        if (!played.empty())
            standing =
                weigh(move, turn.seat,
                      alternativeTo(turn, chanceFor(turn.seat, standing), symmetry, request));
        review.moves.insert(review.moves.begin(), std::move(move));
    }
    return request.stop.stop_requested() ? Review{review.measure} : review;
}

} // namespace quadrille::lines
