#include "core/lines/levels/humanlike.h"

#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/search.h"
#include "core/lines/engine/time_management.h"
#include "core/lines/levels/attention.h"
#include "core/lines/levels/variety.h"

#include <cmath>

namespace quadrille::lines {
namespace {

/// A quantity that grows, or shrinks, by the same factor with each step of strength.
struct GeometricRange {
    double weakest;
    double strongest;

    double at(double strength) const { return weakest * std::pow(strongest / weakest, strength); }
};

constexpr GeometricRange quietMovesConsidered{1, 12};
/// How far the network's ranking decides which quiet moves come to mind.
constexpr GeometricRange trustInRanking{0.05, 2};
constexpr GeometricRange nodesSearched{0.02, 10'000};
/// How much worse than the best a move may be.
constexpr GeometricRange scoreTolerance{400, 30};
/// A weaker player makes an open four without a look at anything else.
constexpr double strengthToCheckAnOpenFour = 0.5;

// What draws a weak player to a quiet move, in log odds.
constexpr double appealBesideOwn = 1.2;
constexpr double appealBesideTheirs = 1.2;
constexpr double appealPerStepAway = -1.6;

/// Lists the moves that come to a player's mind.
class Candidates {
public:
    Candidates(const State& state, double strength, Random& random)
        : state_(state), board_(state), strength_(strength), random_(random),
          attention_(state, board_, strength, random) {}

    /// Empty if the engine may choose among all.
    std::vector<Cell> list() {
        const engine::Point threat = board_.winningPoint(opponent(state_.toMove));
        if (board_.winningPoint(state_.toMove) != engine::noPoint || threat == engine::alreadyWon)
            return {};
        if (board_.stones(Colour::First) == board_.stones(Colour::Second))
            return movesNearStones(state_, 1);
        sortPoints();
        if (!noticed(Tactic::StopWin).empty())
            return {};
        if (!noticed(Tactic::StopOpenFour).empty() || !noticed(Tactic::MakeOpenFour).empty())
            return answersToThrees();
        std::vector<Cell> moves = quietMoves();
        for (const std::vector<Cell>& points : noticed_)
            moves.insert(moves.end(), points.begin(), points.end());
        return moves;
    }

private:
    std::vector<Cell>& noticed(Tactic tactic) { return noticed_[static_cast<std::size_t>(tactic)]; }

    /// A point whose tactic is overlooked is not played by chance either.
    void sortPoints() {
        engine::forEachPoint(board_.nearbyPoints(), [&](engine::Point point) {
            const Cell cell = engine::cellOf(point);
            if (board_.isForbidden(point, state_.toMove) || losesAtOnce(state_, cell))
                return;
            if (const auto tactic = attention_.tacticAt(cell); !tactic)
                engine::insert(quiet_, point);
            else if (attention_.notices(*tactic, cell))
                noticed(*tactic).push_back(cell);
        });
    }

    std::vector<Cell> answersToThrees() {
        std::vector<Cell> moves = noticed(Tactic::MakeOpenFour);
        if (!moves.empty() && strength_ < strengthToCheckAnOpenFour)
            return moves;
        const Colour own = state_.toMove;
        const auto add = [&](engine::Point point) {
            if (!board_.isForbidden(point, own))
                moves.push_back(engine::cellOf(point));
        };
        const std::size_t before = moves.size();
        engine::PointSet blocks{};
        board_.forEachPointMaking(engine::Four, opponent(own),
                                  [&](engine::Point point) { engine::insert(blocks, point); });
        engine::forEachPoint(blocks, [&](engine::Point point) {
            if (stopsEveryThree(point))
                add(point);
        });
        if (moves.size() == before)
            std::ranges::copy(noticed(Tactic::StopOpenFour), std::back_inserter(moves));
        board_.forEachPointMaking(engine::Four, own, add);
        std::ranges::copy(noticed(Tactic::Capture), std::back_inserter(moves));
        return moves;
    }

    bool stopsEveryThree(engine::Point point) {
        const engine::ScopedMove scopedMove(board_, point);
        return board_.openFourPoint(board_.toMove()) == engine::noPoint;
    }

    bool touches(Cell point, Colour colour) const {
        return std::ranges::any_of(
            directions, [&](Cell step) { return state_.stones.holds(point + step, colour); });
    }

    double naiveAppeal(Cell point) const {
        return (touches(point, state_.toMove) ? appealBesideOwn : 0) +
               (touches(point, opponent(state_.toMove)) ? appealBesideTheirs : 0) +
               appealPerStepAway * attention_.distanceFromPlay(point);
    }

    /// Gumbel noise makes this a draw by appeal, without replacement.
    std::vector<Cell> quietMoves() {
        const engine::MoveList ranked =
            engine::Evaluator(engine::Network::standardFor(state_.rules), board_).rank(quiet_);
        const double trust = trustInRanking.at(strength_) / engine::priorityScale;
        std::vector<std::pair<double, Cell>> byAppeal;
        for (int i = 0; i < ranked.size(); ++i) {
            const Cell point = engine::cellOf(ranked[i]);
            byAppeal.emplace_back(trust * ranked.priority(i) +
                                      (1 - strength_) * naiveAppeal(point) -
                                      std::log(-std::log(1 - random_.fraction())),
                                  point);
        }
        std::ranges::sort(byAppeal, std::greater());
        const auto count =
            static_cast<std::size_t>(quietMovesConsidered.at(strength_) + random_.fraction());
        std::vector<Cell> moves(std::min(count, byAppeal.size()));
        for (std::size_t i = 0; i < moves.size(); ++i)
            moves[i] = byAppeal[i].second;
        return moves;
    }

    const State& state_;
    engine::Board board_;
    double strength_;
    Random& random_;
    Attention attention_;
    std::array<std::vector<Cell>, tacticCount> noticed_;
    engine::PointSet quiet_{};
};

} // namespace

Cell Humanlike::operator()(const State& state, const MoveRequest& request) const {
    Random random(request.seed);
    const auto tolerance = static_cast<int>(scoreTolerance.at(strength));
    std::vector<Cell> candidates = Candidates(state, strength, random).list();
    engine::SearchLimits limits{.nodes = 1 + std::llround(nodesSearched.at(strength)),
                                .stop = request.stop};
    if (request.budget.time || request.budget.clock)
        limits.deadline = engine::Clock::now() + engine::planTime(request.budget).limit;
    return engine::search(state, {.limits = limits,
                                  .variety = varietyAt(state, tolerance),
                                  .seed = random.next(),
                                  .rootMoves = std::move(candidates),
                                  .provesResult = false})
        .move();
}

} // namespace quadrille::lines
