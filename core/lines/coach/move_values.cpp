#include "core/lines/coach/move_values.h"

#include "core/game/review.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"

#include <cmath>

namespace quadrille::lines {
namespace {

constexpr std::int64_t quickNodes = 30'000;
constexpr std::int64_t thoroughNodes = 200'000;
/// How many alternatives are put to the test, when each in turn proves worse than it seemed.
constexpr int maxAlternativesChecked = 3;

engine::SearchLimits limitsOf(const ReviewRequest& request, std::int64_t nodes) {
    return {.nodes = std::llround(request.effort * static_cast<double>(nodes)),
            .stop = request.stop};
}

/// The score of a position, for whoever made the move that led to it.
int scoreBefore(int score) {
    if (!engine::isDecisive(score))
        return -score;
    return score > 0 ? 1 - score : -1 - score;
}

int scoreOf(const engine::ForcedWin& win) {
    return engine::winScore - (2 * win.moves - 1);
}

class MoveValuer {
public:
    explicit MoveValuer(const ReviewRequest& request) : request_(request) {}

    MoveValue valueOfPosition(const State& state, std::int64_t nodes) {
        if (const auto victor = winner(state.outcome))
            return {victor == state.toMove ? engine::winScore : -engine::winScore};
        if (state.outcome == ColourOutcome::Draw)
            return {};
        MoveValue value{search(state, nodes).score()};
        value.win = proofFor(state, value.played, nodes);
        if (value.win)
            value.played = scoreOf(*value.win);
        return value;
    }

    MoveValue valueOfMove(const State& state, Cell move, const MoveValue& next) {
        MoveValue value{scoreBefore(next.best()), alternativeTo(state, {move}, quickNodes)};
        prove(state, move, quickNodes, value);
        if (!value.win &&
            (value.cost() >= minErrorCost / 2 || (next.win && !engine::isLoss(value.best())))) {
            checkAlternatives(state, move, value);
            if (engine::isWin(value.best()))
                prove(state, move, thoroughNodes, value);
        }
        return value;
    }

private:
    engine::SearchResult search(const State& state, std::int64_t nodes,
                                std::vector<Cell> excluded = {}) {
        return engine_.search(state, {.limits = limitsOf(request_, nodes),
                                      .excludedMoves = std::move(excluded),
                                      .needsScore = true});
    }

    /// Where the search scores a win, a proof is worth more time.
    std::optional<engine::ForcedWin> proofFor(const State& state, int score,
                                              std::int64_t nodes) const {
        return engine::solve(state,
                             limitsOf(request_, engine::isWin(score) ? thoroughNodes : nodes));
    }

    /// A proved win gives its score to the move that begins it.
    void prove(const State& state, Cell move, std::int64_t nodes, MoveValue& value) const {
        value.win = proofFor(state, value.best(), nodes);
        if (value.win && value.win->first == move)
            value.played = scoreOf(*value.win);
        else if (value.win)
            value.other = {value.win->first, scoreOf(*value.win)};
    }

    std::optional<MoveValue::Alternative>
    alternativeTo(const State& state, const std::vector<Cell>& moves, std::int64_t nodes) {
        const engine::SearchResult found = search(state, nodes, moves);
        if (std::ranges::count(moves, found.move()) > 0)
            return std::nullopt;
        return MoveValue::Alternative{found.move(), found.score()};
    }

    /// Before a move is blamed, the one to offer in its place must stand a search of its own.
    void checkAlternatives(const State& state, Cell move, MoveValue& value) {
        value.other.reset();
        for (std::vector<Cell> tried{move}; std::ssize(tried) <= maxAlternativesChecked;) {
            auto candidate = alternativeTo(state, tried, thoroughNodes);
            if (!candidate || (value.other && candidate->score <= value.other->score))
                break;
            const int hoped = candidate->score;
            if (!engine::isLoss(hoped))
                candidate->score = std::min(
                    hoped,
                    scoreBefore(
                        valueOfPosition(*play(state, candidate->move), thoroughNodes).played));
            if (!value.other || candidate->score > value.other->score)
                value.other = candidate;
            if (engine::isLoss(candidate->score) == engine::isLoss(hoped) &&
                chanceOf(hoped) - chanceOf(candidate->score) < minErrorCost)
                break;
            tried.push_back(candidate->move);
        }
    }

    const ReviewRequest& request_;
    /// Its table carries what is found late in the game back to the earlier moves.
    engine::Engine engine_;
};

} // namespace

double MoveValue::cost() const {
    return chanceOf(best()) - chanceOf(played);
}

engine::SearchLimits thoroughLimits(const ReviewRequest& request) {
    return limitsOf(request, thoroughNodes);
}

std::vector<MoveValue> valuesOf(std::span<const PlayedMove<State>> moves,
                                const ReviewRequest& request, double share) {
    MoveValuer valuer(request);
    std::vector<MoveValue> values(moves.size() + 1);
    values.back() = valuer.valueOfPosition(moves.back().after, thoroughNodes);
    for (std::size_t index = moves.size(); index-- > 0;) {
        if (request.stop.stop_requested())
            return {};
        values[index] = valuer.valueOfMove(moves[index].before, moves[index].after.moves.back(),
                                           values[index + 1]);
        request.report(share *
                       (1 - static_cast<double>(index) / static_cast<double>(moves.size())));
    }
    return values;
}

} // namespace quadrille::lines
