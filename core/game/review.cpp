#include "core/game/review.h"

#include <cmath>

namespace quadrille {

Review reviewOf(const GameTree& tree, const ReviewRequest& request) {
    std::vector<PlayedMove<PositionPtr>> moves;
    for (const NodeId id : tree.playedLine())
        if (const Node& node = tree.node(id); !node.termination)
            moves.push_back({node.seat, node.move, tree.positionBefore(id), tree.positionAt(id)});
    Review review = tree.kind().review(moves, request);
    for (Judgement& move : review.moves)
        for (BoardMark& mark : move.line)
            if (mark.shape == BoardMark::Shape::Error)
                mark.number = static_cast<int>(move.verdict);
    return review;
}

std::string_view idOf(Verdict verdict) {
    constexpr std::array ids{"best", "good", "inaccuracy", "mistake", "blunder"};
    return ids.at(static_cast<std::size_t>(verdict));
}

Verdict verdictFor(double cost) {
    constexpr std::array minCosts{minErrorCost, 0.22, 0.4}; // from Inaccuracy to Blunder
    const auto steps = std::ranges::upper_bound(minCosts, cost) - minCosts.begin();
    return static_cast<Verdict>(static_cast<int>(Verdict::Good) + steps);
}

Text countOfMoves(int moves) {
    const std::array inWords{phrase("Coach", "one move"),    phrase("Coach", "two moves"),
                             phrase("Coach", "three moves"), phrase("Coach", "four moves"),
                             phrase("Coach", "five moves"),  phrase("Coach", "six moves")};
    return moves >= 1 && moves <= std::ssize(inWords)
               ? inWords.at(moves - 1)
               : phrase("Coach", "%n move(s)", nullptr, moves);
}

Text winsByForce(int moves) {
    return phrase("Coach", "It wins by force in %1.").with(countOfMoves(moves));
}

Text seemsToWin() {
    return phrase("Coach", "It should win: the coach finds no defence.");
}

Text lastsLongest() {
    return phrase("Coach", "The game is lost against best play; this lasts longest.");
}

Text makesTwoThreats() {
    return phrase("Coach", "It makes two threats at once.");
}

Text chanceFalls(double from, double to, const std::string& better, const Text& itsMerit) {
    const auto percentOf = [](double chance) {
        return std::clamp(std::llround(100 * chance), 1LL, 99LL);
    };
    return phrase("LineCoach", "The chance of winning falls from %1% to %2%. Try %3 instead. %4")
        .with(percentOf(from))
        .with(percentOf(to))
        .with(better)
        .with(itsMerit);
}

Text missedWin(int moves, const std::string& first) {
    if (moves == 1)
        return phrase("Coach", "%1 would have won at once.").with(first);
    return phrase("Coach", "There was a forced win in %1, starting with %2.")
        .with(countOfMoves(moves))
        .with(first);
}

Text allowedWin(int moves, const std::string& better) {
    if (moves == 1)
        return phrase("Coach", "It lets the opponent win at once. %1 was better.").with(better);
    return phrase("Coach", "It allows a forced win in %1. %2 was better.")
        .with(countOfMoves(moves))
        .with(better);
}

} // namespace quadrille
