#include "app/train/lines/audits.h"

#include "app/train/lines/self_play.h"
#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/lines/coach/variations.h"
#include "core/lines/move_list.h"

#include <iostream>

namespace quadrille::train {
namespace {

using namespace lines;

/// About two seconds, and the same on every machine.
constexpr std::int64_t nodesToCheck = 1'600'000;

int longScoreOf(const State& state, std::int64_t nodes = nodesToCheck) {
    if (const auto score = finalScoreOf(state))
        return *score;
    return engine::search(state, {.limits = {nodes}, .needsScore = true}).score();
}

/// The position after the move that it says wins.
std::optional<State> earliestClaim(const LoggedGame& game, const Player& claimant) {
    std::vector positions{State{game.rules}};
    for (const LoggedGame::Move& move : std::span(game.moves).first(game.moves.size() - 1))
        positions.push_back(*play(positions.back(), move.played));
    std::optional<State> claim;
    for (auto ply = std::ssize(positions) - 1; ply >= 0; ply -= 2) {
        const engine::SearchResult found = engine::search(positions[ply], claimant.request());
        if (!engine::isWin(found.score()))
            break;
        claim = *play(positions[ply], found.move());
    }
    return claim;
}

} // namespace

void auditWins(const Rules& rules, const Player& claimant, int count, Random& random,
               std::ostream& out) {
    const Player player{nullptr, claimant.parameters, 1000};
    const engine::SearchLimits forTheSolver{nodesToCheck / 8};
    std::map<std::string, int> tally;
    for (int left = count; left > 0;) {
        const auto after = earliestClaim(playItself(rules, player, random), claimant);
        if (!after || after->outcome != ColourOutcome::Undecided)
            continue;
        --left;
        if (engine::proveLoss(*after, forTheSolver)) {
            ++tally["proved by the solver"];
        } else if (const int score = longScoreOf(*after); engine::isLoss(score)) {
            ++tally["proved by the long search"];
        } else if (engine::isLoss(longScoreOf(*after, 10 * nodesToCheck))) {
            ++tally["proved by a search ten times as long"];
            out << "Slow to prove, " << score << ": " << formatMoves(rules, after->moves) << '\n';
        } else {
            const bool isFalse =
                score > -3 * engine::scoreScale || engine::solve(*after, forTheSolver);
            ++tally[isFalse ? "false" : "won for the long search, without a proof"];
            out << (isFalse ? "False, " : "Unproved, ") << score << ": "
                << formatMoves(rules, after->moves) << '\n';
        }
    }
    tally.try_emplace("false", 0);
    for (const auto& [verdict, claims] : tally)
        out << claims << ' ' << verdict << '\n';
}

Status auditVerdicts(const GameTree& empty, std::istream& games, std::ostream& out) {
    int blamed = 0;
    int upheld = 0;
    for (std::string line; std::getline(games, line);) {
        GameTree tree = empty;
        for (const std::string_view move : words(splitOnce(line, '\t').first))
            if (Status played = tree.play(move); !played)
                return played;
        const Review review = reviewOf(tree);
        for (std::size_t index = 0; index < review.moves.size(); ++index) {
            if (review.moves[index].verdict < Verdict::Mistake)
                continue;
            const auto before = tree.positionAt(tree.nodeAt(index))->viewOfMover<State>();
            const auto chanceAfter = [&](const std::string& move) {
                return chanceOf(-longScoreOf(*playAll(before, move)));
            };
            const std::string& played = tree.node(tree.nodeAt(index + 1)).move;
            const double fall = chanceAfter(review.moves[index].best) - chanceAfter(played);
            ++blamed;
            if (fall >= minErrorCost)
                ++upheld;
            else
                out << "Not upheld, " << std::lround(100 * fall) << " points against "
                    << std::lround(100 * review.moves[index].cost) << ": "
                    << formatMoves(before.rules, before.moves) << ", " << played << '\n'
                    << std::flush;
        }
    }
    out << upheld << " of " << blamed << " mistakes and blunders are upheld\n";
    return success;
}

} // namespace quadrille::train
