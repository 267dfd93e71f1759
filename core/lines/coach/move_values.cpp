#include "core/lines/coach/move_values.h"

#include "core/game/review.h"
#include "core/lines/coach/variations.h"
#include "core/lines/engine/search.h"
#include "core/lines/position_key.h"

#include <cmath>
#include <map>

namespace quadrille::lines {
namespace {

constexpr std::int64_t quickNodes = 30'000;
constexpr std::int64_t thoroughNodes = 200'000;
constexpr std::int64_t deepNodes = 600'000;
/// How many alternatives are put to the test, when each in turn proves worse than it seemed.
constexpr int maxAlternativesChecked = 3;

engine::SearchLimits limitsOf(const ReviewRequest& request, std::int64_t nodes) {
    return {.nodes = std::llround(request.effort * static_cast<double>(nodes)),
            .stop = request.stop};
}

/// The score of a position, for whoever made the move that led to it.
int scoreBefore(int score) {
    if (!engine::seemsDecided(score))
        return -score;
    return score > 0 ? 1 - score : -1 - score;
}

int scoreOf(const engine::ForcedWin& win) {
    return engine::winScore - (2 * win.moves - 1);
}

bool isMuchWorse(int score, int expected) {
    return (engine::seemsLost(score) && !engine::seemsLost(expected)) ||
           chanceOf(expected) - chanceOf(score) >= minErrorCost * 2 / 3;
}

bool isMistake(double cost) {
    return verdictFor(cost) >= Verdict::Mistake;
}

class MoveValuer {
public:
    MoveValuer(std::span<const PlayedMove<State>> moves, const ReviewRequest& request)
        : moves_(moves), request_(request), values_(moves.size() + 1), studied_(moves.size() + 1) {}

    std::vector<MoveValue> run(double share) {
        study(moves_.size(), thoroughNodes);
        for (std::size_t index = moves_.size(), reached = index; index-- > 0;) {
            if (request_.stop.stop_requested())
                return {};
            reached = std::min(reached, index);
            if (!settle(index))
                index = std::min(index + 3, moves_.size());
            request_.report(
                share * (1 - static_cast<double>(reached) / static_cast<double>(moves_.size())));
        }
        return values_;
    }

private:
    /// The more a move seems to cost, the longer it is studied. False if that has changed the
    /// values of the next two moves, which must then be settled again.
    bool settle(std::size_t index) {
        MoveValue& value = values_[index];
        const MoveValue& next = values_[index + 1];
        if (!value.win || value.win->first != lastStone(moves_[index].after))
            value.played = scoreBefore(next.best());
        study(index, quickNodes);
        if (value.cost() >= minErrorCost / 2 || (next.win && !engine::seemsLost(value.best())))
            study(index, thoroughNodes);
        if (!isMistake(value.cost()))
            return true;

        // It may be the moves after it that went wrong.
        const State& after = moves_[index].after;
        if (studied_[index + 1] < deepNodes && !next.win &&
            isMuchWorse(-deepValueOf(after), next.best())) {
            for (std::size_t later = std::min(index + 2, moves_.size()); later > index; --later)
                study(later, deepNodes);
            return false;
        }
        // Or nothing was better.
        const auto deepValueOfOther = [&] {
            return deepValueOf(*play(moves_[index].before, value.other->move));
        };
        if (!value.win && isMuchWorse(deepValueOfOther(), value.other->score))
            study(index, deepNodes);
        if (value.win || !isMistake(value.cost()) || engine::seemsLost(value.played))
            return true;
        // The game has tested the move that was played, and not the other, which flatters that one.
        // So a mistake must also show when both get the same search.
        if (const double gap = chanceOf(deepValueOfOther()) - chanceOf(deepValueOf(after));
            !isMistake(gap))
            value.other->score = scoreOfChance(chanceOf(value.played) + std::max(gap, 0.0));
        return true;
    }

    /// For whoever made the move that led there.
    int deepValueOf(const State& state) {
        const auto [known, isNew] = deepValues_.try_emplace(keyOf(state).hash);
        if (isNew)
            known->second = scoreBefore(valueOfPosition(state, deepNodes).played);
        return known->second;
    }

    /// Looks for the best move that was not played, unless that has been done as well already.
    void study(std::size_t index, std::int64_t nodes) {
        MoveValue& value = values_[index];
        if (studied_[index] >= nodes || value.win)
            return;
        studied_[index] = nodes;
        if (index == moves_.size()) {
            value = valueOfPosition(moves_.back().after, nodes);
            return;
        }
        const State& state = moves_[index].before;
        const std::optional<Cell> move = lastStone(moves_[index].after);
        const std::vector<Cell> tried = move ? std::vector{*move} : std::vector<Cell>();
        value.other = nodes == quickNodes ? alternativeTo(state, tried, nodes)
                                          : checkedAlternative(state, tried, value.played, nodes);
        if (nodes == quickNodes || engine::seemsWon(value.best()))
            value.win = proofFor(state, value.best(), nodes);
        if (value.win && value.win->first == move)
            value.played = scoreOf(*value.win);
        else if (value.win)
            value.other = {value.win->first, scoreOf(*value.win)};
    }

    MoveValue valueOfPosition(const State& state, std::int64_t nodes) {
        if (const auto score = finalScoreOf(state))
            return {*score};
        MoveValue value{search(state, nodes).score()};
        if (nodes < deepNodes || engine::seemsWon(value.played))
            value.win = proofFor(state, value.played, nodes);
        if (value.win)
            value.played = scoreOf(*value.win);
        return value;
    }

    int valueOfMove(const State& state, Cell move, std::int64_t nodes) {
        return scoreBefore(valueOfPosition(*play(state, move), nodes).played);
    }

    engine::SearchResult search(const State& state, std::int64_t nodes,
                                std::vector<Cell> excluded = {}) {
        return engine_.search(state, {.limits = limitsOf(request_, nodes),
                                      .excludedMoves = std::move(excluded),
                                      .needsScore = true,
                                      .provesResult = false});
    }

    /// Where the search scores a win, a proof is worth more time.
    std::optional<engine::ForcedWin> proofFor(const State& state, int score,
                                              std::int64_t nodes) const {
        return engine::solve(state,
                             limitsOf(request_, engine::seemsWon(score) ? thoroughNodes : nodes));
    }

    std::optional<MoveValue::Alternative>
    alternativeTo(const State& state, const std::vector<Cell>& moves, std::int64_t nodes) {
        const engine::SearchResult found = search(state, nodes, moves);
        if (std::ranges::count(moves, found.move()) > 0)
            return std::nullopt;
        return MoveValue::Alternative{found.move(), found.score()};
    }

    /// Before a move is blamed, the one to offer in its place must stand a search of its own.
    std::optional<MoveValue::Alternative> checkedAlternative(const State& state,
                                                             std::vector<Cell> tried, int played,
                                                             std::int64_t nodes) {
        std::optional<MoveValue::Alternative> best;
        for (int checked = 0; checked < maxAlternativesChecked; ++checked) {
            auto candidate = alternativeTo(state, tried, nodes);
            if (!candidate || (best && candidate->score <= best->score))
                break;
            const int hoped = candidate->score;
            if (hoped > played && !engine::seemsLost(hoped))
                candidate->score = std::min(hoped, valueOfMove(state, candidate->move, nodes));
            if (!best || candidate->score > best->score)
                best = candidate;
            if (!isMuchWorse(candidate->score, hoped))
                break;
            tried.push_back(candidate->move);
        }
        return best;
    }

    std::span<const PlayedMove<State>> moves_;
    const ReviewRequest& request_;
    std::vector<MoveValue> values_;
    /// The nodes that each position's searches have had.
    std::vector<std::int64_t> studied_;
    std::map<std::uint64_t, int> deepValues_;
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
    return MoveValuer(moves, request).run(share);
}

} // namespace quadrille::lines
