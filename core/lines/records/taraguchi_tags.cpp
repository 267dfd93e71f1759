#include "core/lines/records/taraguchi_tags.h"

#include "core/base/strings.h"
#include "core/formats/numbered_line.h"
#include "core/lines/records/stones.h"
#include "core/lines/taraguchi.h"

namespace quadrille::lines {

TaraguchiTags TaraguchiTags::of(const GameTree& tree) {
    const State last = boardOf(tree);
    TaraguchiTags tags{{}, last.offers};
    if (last.moves.size() > taraguchi::stonesAtOffer)
        std::erase(tags.offers, last.moves[taraguchi::stonesAtOffer]);
    for (const NodeId id : tree.playedLine()) {
        const auto before = tree.positionBefore(id)->view<State>(Seat::First);
        const Phase phase = phaseOf(before);
        if (!tree.node(id).termination && (phase == Phase::Choose || phase == Phase::ChooseOrOffer))
            tags.swaps +=
                tree.positionAt(id)->colourOf(Seat::First) == colourOf(before, Seat::First) ? '-'
                                                                                            : 'R';
    }
    return tags;
}

Result<TaraguchiTags> TaraguchiTags::read(const Transcript& game, const Rules& rules,
                                          const Notation& notation) {
    // In any other tag, a lone "-" would mean that there is no value.
    Transcript::Word swaps;
    for (const auto& [name, value] : game.tags)
        if (equalsIgnoringCase(name, swapsTag) && value.text != "?")
            swaps = value;
    const Transcript::Word offers = game.tag({offersTag});
    TaraguchiTags tags{upperCase(swaps.text), {}};
    if (tags.swaps.find_first_not_of("R-") != std::string::npos)
        return atLine(swaps.line, notUnderstood(swaps.text));
    std::string spaced = offers.text;
    std::ranges::replace(spaced, ',', ' ');
    for (const std::string_view word : words(spaced)) {
        const auto point = parseMove(rules, word);
        if (!point)
            return atLine(offers.line, point.error());
        tags.offers.push_back(*point);
    }
    for (const Transcript::Move& move : std::span(game.moves).subspan(1))
        if (move.isMainLine && move.ply <= taraguchi::openingStones)
            if (const auto point = notation.read(game.pointOf(move)))
                tags.stones.push_back(*point);
    return tags;
}

Result<NodeId> TaraguchiTags::addMoves(GameTree& tree, NodeId node) const {
    if (tree.node(node).ply > 2 * taraguchi::openingStones)
        return node;
    const auto state = tree.positionAt(node)->view<State>(Seat::First);
    const Phase phase = phaseOf(state);
    const std::size_t placed = state.moves.size();
    std::vector<StoneOrChoice> moves;
    if (phase == Phase::ChooseOrOffer && !offers.empty() &&
        std::ranges::mismatch(state.moves, stones).in1 == state.moves.end()) {
        std::vector<Cell> all = offers;
        if (stones.size() > placed && std::ranges::count(all, stones.back()) == 0)
            all.insert(all.begin(), stones.back());
        moves.emplace_back(Offer());
        for (const Cell point : all)
            moves.emplace_back(Offer{point});
    } else if ((phase == Phase::Choose || phase == Phase::ChooseOrOffer) &&
               placed <= swaps.size()) {
        moves.emplace_back(swaps[placed - 1] == 'R' ? opponent(state.toMove) : state.toMove);
    }
    Result<NodeId> last = node;
    for (const StoneOrChoice& move : moves)
        last = last ? tree.addMove(*last, formatStoneOrChoice(state.rules, move)) : last;
    return last;
}

} // namespace quadrille::lines
