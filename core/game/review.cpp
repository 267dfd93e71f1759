#include "core/game/review.h"

namespace quadrille {

Review reviewOf(const GameTree& tree, const ReviewRequest& request) {
    std::vector<PlayedMove<PositionPtr>> moves;
    for (const NodeId id : tree.playedLine())
        if (const Node& node = tree.node(id); !node.termination)
            moves.push_back({node.seat, node.move, tree.node(node.parent).position, node.position});
    Review review = tree.kind().review(moves, request);
    for (Judgement& move : review.moves)
        for (BoardMark& mark : move.betterLine)
            if (mark.shape == BoardMark::Shape::Error)
                mark.number = static_cast<int>(move.verdict);
    return review;
}

std::optional<NodeId> turningPoint(const GameTree& tree, const Review& review) {
    const auto gravity = [](const Judgement& move) { return std::pair(move.verdict, move.cost); };
    std::optional<std::size_t> worst;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        if (move.verdict >= Verdict::Inaccuracy &&
            winner(tree.outcome()) != tree.node(tree.nodeAt(index + 1)).seat &&
            (!worst || gravity(move) >= gravity(review.moves[*worst])))
            worst = index;
    }
    return worst ? std::optional(tree.nodeAt(*worst + 1)) : std::nullopt;
}

std::string_view idOf(Verdict verdict) {
    constexpr std::array ids{"best", "good", "inaccuracy", "mistake", "blunder"};
    return ids.at(static_cast<std::size_t>(verdict));
}

Text countOfMoves(int moves) {
    const std::array inWords{phrase("Coach", "one move"),    phrase("Coach", "two moves"),
                             phrase("Coach", "three moves"), phrase("Coach", "four moves"),
                             phrase("Coach", "five moves"),  phrase("Coach", "six moves")};
    return moves >= 1 && moves <= std::ssize(inWords) ? inWords.at(moves - 1)
                                                      : phrase("Coach", "%1 moves").with(moves);
}

Text winsByForce(int moves) {
    return phrase("Coach", "It wins by force in %1.").with(countOfMoves(moves));
}

Text lastsLongest() {
    return phrase("Coach", "The game is lost against best play; this lasts longest.");
}

Text makesTwoThreats() {
    return phrase("Coach", "It makes two threats at once.");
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
