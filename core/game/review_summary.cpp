#include "core/game/review_summary.h"

#include <ranges>

namespace quadrille {
namespace {

constexpr std::size_t maxMoments = 3;

struct JudgedMove {
    NodeId node;
    Seat seat;
    const Judgement* judgement;

    Verdict verdict() const { return judgement->verdict; }
    /// A player cares most about a win in one that went unseen, even if the game was still won.
    auto gravity() const {
        return std::tuple(judgement->missedWin == 1, verdict(), judgement->cost, node);
    }
};

using JudgedMoves = std::vector<JudgedMove>;

/// Those of one seat, or of both. The secret phase is not judged.
JudgedMoves movesOf(const GameTree& tree, const Review& review, std::optional<Seat> seat) {
    JudgedMoves moves;
    for (std::size_t index = 0; index < review.moves.size(); ++index)
        if (const NodeId id = tree.nodeAt(index + 1);
            seat.value_or(tree.node(id).seat) == tree.node(id).seat &&
            !tree.positionBefore(id)->isSecretPhase())
            moves.push_back({id, tree.node(id).seat, &review.moves[index]});
    return moves;
}

JudgedMoves gravestErrors(JudgedMoves moves) {
    std::ranges::sort(moves, std::greater(), &JudgedMove::gravity);
    std::erase_if(moves, [](const JudgedMove& move) { return !move.judgement->isError(); });
    if (moves.size() > maxMoments)
        moves.erase(moves.begin() + maxMoments, moves.end());
    return moves;
}

ReviewSummary::Moment momentOf(const JudgedMove& move, Text title) {
    return {move.node, std::move(title), move.judgement->comment};
}

Text titleOfError(const JudgedMove& move) {
    if (move.judgement->missedWin > 0)
        return phrase("Summary", "A missed win");
    return move.verdict() >= Verdict::Mistake ? phrase("Summary", "A costly move")
                                              : phrase("Summary", "A small slip");
}

/// The first move of the forced win that ended the game.
std::optional<JudgedMove> startOfTheWin(const JudgedMoves& own) {
    std::optional<JudgedMove> start;
    for (auto move = own.rbegin(); move != own.rend() && move->judgement->winsIn > 0; ++move)
        start = *move;
    return start;
}

std::vector<Text> praiseFor(const JudgedMoves& own, const std::optional<Text>& gamesOwn,
                            bool hasWon) {
    // In a lost game no move is sound or unsound, so the count stops there.
    const auto end =
        hasWon ? own.end()
               : std::ranges::find_if_not(std::views::reverse(own), [](const JudgedMove& move) {
                     return move.judgement->wasLost;
                 }).base();
    const auto counted = end - own.begin();
    const auto sound = std::count_if(
        own.begin(), end, [](const JudgedMove& move) { return !move.judgement->isError(); });
    std::vector<Text> praise;
    if (gamesOwn)
        praise.push_back(*gamesOwn);
    else if (sound > 1 && sound == std::ssize(own))
        praise.push_back(phrase("Summary", "You played soundly."));
    else if (sound > 1 && end == own.end())
        praise.push_back(
            phrase("Summary", "%n of your %1 moves were sound.", nullptr, sound).with(counted));
    else if (sound > 1 && sound < counted)
        praise.push_back(phrase("Summary",
                                "Until the game was lost, %n of your %1 moves were sound.", nullptr,
                                sound)
                             .with(counted));
    if (const auto start = startOfTheWin(own); hasWon && start && start->judgement->winsIn > 1)
        praise.push_back(phrase("Summary", "You found a forced win, and saw it through."));
    return praise;
}

Text conclusionOnErrors(std::size_t errors, bool hasWon) {
    if (hasWon)
        return phrase("Summary", "There was room to do even better.");
    return errors == 1 ? phrase("Summary", "One moment mattered most.")
                       : phrase("Summary", "These moments mattered most.");
}

/// For a player who lost without an error that stands out.
void explainQuietLoss(const GameTree& tree, const JudgedMoves& own, ReviewSummary& summary) {
    const JudgedMove costliest = std::ranges::max(
        own, {}, [](const JudgedMove& move) { return std::pair(move.judgement->cost, move.node); });
    summary.moments.push_back(momentOf(costliest, costliest.judgement->cost > 0
                                                      ? phrase("Summary", "Where it slipped most")
                                                      : phrase("Summary", "Your last move")));
    constexpr double decided = 0.4;
    if (tree.termination() && std::abs(own.back().judgement->standing - 0.5) < decided)
        summary.conclusion = phrase("Summary", "The game ended before the board had decided it.");
    else if (tree.kind().secrets)
        summary.conclusion = phrase("Summary", "Luck decided this game more than any one move.");
    else
        summary.conclusion = phrase("Summary", "The game slipped away little by little.");
}

} // namespace

ReviewSummary summarise(const Record& record, const Review& review) {
    const GameTree& tree = record.tree;
    const std::optional<Seat> human = loneHuman(record.players);
    const JudgedMoves moves = movesOf(tree, review, human);
    const std::optional<Seat> victor = winner(tree.outcome());
    const bool hasWon = human && victor == human;

    ReviewSummary summary;
    if (human)
        summary.praise = praiseFor(moves, review.summaries[*human], hasWon);
    for (const JudgedMove& error : gravestErrors(moves))
        summary.moments.push_back(momentOf(error, titleOfError(error)));

    if (!summary.moments.empty())
        summary.conclusion = conclusionOnErrors(summary.moments.size(), hasWon);
    else if (moves.empty())
        summary.conclusion = phrase("Summary", "There is no move to judge yet.");
    else if (hasWon)
        summary.conclusion = phrase("Summary", "You gave nothing away.");
    else if (!victor)
        summary.conclusion = phrase("Summary", "No move changed the outcome.");
    else if (const JudgedMoves losers = movesOf(tree, review, opponent(*victor)); !losers.empty())
        explainQuietLoss(tree, losers, summary);
    else
        summary.conclusion = phrase("Summary", "The game ended before the board had decided it.");

    if (const auto start = hasWon ? startOfTheWin(moves) : std::nullopt;
        start && summary.moments.size() < maxMoments && start->verdict() <= Verdict::Good)
        summary.moments.push_back(momentOf(*start, phrase("Summary", "The winning move")));
    else if (hasWon && summary.moments.empty() && !moves.empty() && !tree.termination())
        summary.moments.push_back(momentOf(moves.back(), phrase("Summary", "The winning move")));
    std::ranges::sort(summary.moments, {}, [&](const ReviewSummary::Moment& moment) {
        return tree.node(moment.node).ply;
    });
    return summary;
}

} // namespace quadrille
