#include "core/lines/levels/attention.h"

#include <cmath>
#include <ranges>

namespace quadrille::lines {
namespace {

/// The log odds of noticing a plain case, at the strengths 0 and 1.
struct Visibility {
    double weakest;
    double strongest;
};

/// In the order of Tactic.
constexpr std::array<Visibility, tacticCount> visibilities{
    {{1.6, 20}, {-0.8, 12}, {0.85, 19}, {-0.5, 9}, {-2.5, 7}, {-3, 6}, {-2, 8}}};

// What lowers those log odds.
constexpr double costOfAGap = 1.2;
constexpr double costOfEachStep = 0.3;
constexpr int freeSteps = 3;

bool isDoubleThreat(engine::Shapes shapes) {
    return (shapes & engine::DoubleThree) != 0 ||
           ((shapes & engine::Four) != 0 && (shapes & engine::Three) != 0);
}

} // namespace

// One draw serves all the cases of a tactic. With one for each, both ends of a three would seldom
// be overlooked together.
Attention::Attention(const State& state, const engine::Board& board, double strength,
                     Random& random)
    : state_(state), board_(board) {
    std::ranges::transform(visibilities, alertness_.begin(), [&](const Visibility& visibility) {
        const double draw = random.fraction();
        return std::lerp(visibility.weakest, visibility.strongest, strength) +
               std::log((1 - draw) / draw);
    });
}

std::optional<Tactic> Attention::tacticAt(Cell point) const {
    const engine::Point place = engine::pointOf(point);
    const Colour other = opponent(state_.toMove);
    const engine::Shapes own = board_.shapesAt(place, state_.toMove);
    const engine::Shapes theirs =
        board_.isForbidden(place, other) ? 0 : board_.shapesAt(place, other);
    const std::array<bool, tacticCount> applies{board_.winsAt(place, other),
                                                (own & engine::OpenFour) != 0,
                                                (theirs & engine::OpenFour) != 0,
                                                (own & engine::Capture) != 0,
                                                isDoubleThreat(own),
                                                isDoubleThreat(theirs),
                                                (theirs & engine::Capture) != 0};
    for (std::size_t index = 0; index < tacticCount; ++index)
        if (applies[index])
            return static_cast<Tactic>(index);
    return std::nullopt;
}

bool Attention::notices(Tactic tactic, Cell point) const {
    const double difficulty = (fillsAGap(tactic, point) ? costOfAGap : 0) +
                              costOfEachStep * std::max(0, distanceFromPlay(point) - freeSteps);
    return alertness_[static_cast<std::size_t>(tactic)] > difficulty;
}

int Attention::distanceFromPlay(Cell point) const {
    const std::vector<Cell>& moves = state_.moves;
    if (moves.empty())
        return 0;
    return std::min(distance(point, moves.back()),
                    distance(point, moves[moves.size() - std::min<std::size_t>(moves.size(), 2)]));
}

bool Attention::fillsAGap(Tactic tactic, Cell point) const {
    if (tactic > Tactic::StopOpenFour)
        return false;
    const Colour colour = tactic == Tactic::MakeOpenFour ? state_.toMove : opponent(state_.toMove);
    const int stones = tactic == Tactic::StopWin ? lineToWin - 1 : lineToWin - 2;
    return std::ranges::none_of(directions, [&](Cell step) {
        return std::ranges::all_of(std::views::iota(1, stones + 1), [&](int steps) {
            return state_.stones.holds(point + steps * step, colour);
        });
    });
}

} // namespace quadrille::lines
