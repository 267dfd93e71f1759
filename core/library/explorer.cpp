#include "core/library/explorer.h"

namespace quadrille::library {
namespace {

std::vector<ExploredMove> mergeAlike(const Grid<ExploredMove>& byMove, const PositionKey& key) {
    std::vector<Cell> played =
        key.board.cellsWhere([&](Cell move) { return byMove[move].games > 0; });
    std::ranges::stable_sort(played, std::greater(), [&](Cell move) { return byMove[move].games; });
    std::vector<ExploredMove> moves;
    for (const Cell move : played) {
        auto alike = std::ranges::find(moves, key.classOf(move), [&](const ExploredMove& known) {
            return key.classOf(known.move);
        });
        if (alike == moves.end())
            alike = moves.insert(alike, {move});
        alike->games += byMove[move].games;
        for (const Colour colour : bothColours)
            alike->wins[colour] += byMove[move].wins[colour];
    }
    std::ranges::stable_sort(moves, std::greater(), &ExploredMove::games);
    return moves;
}

/// Gives the segment that proves damaged, if one does.
const IndexSegment* addVisits(Exploration& found, const PositionKey& key, const Filter& filter) {
    const Catalogue& catalogue = found.snapshot->catalogue;
    const auto passes = catalogue.testFor(filter);
    Grid<ExploredMove> byMove(key.board);
    const auto add = [&](GameId copy, const Visit& visit) {
        const Entry* entry = catalogue.find(copy);
        if (entry == nullptr || entry->id != copy || !passes(*entry))
            return;
        found.games.push_back(copy);
        if (!visit.move || !key.board.contains(*visit.move))
            return;
        ExploredMove& move = byMove[key.fromStandard(*visit.move)];
        ++move.games;
        if (const auto victor = winner(entry->outcome))
            ++move.wins[*victor];
    };
    for (const IndexSegment& segment : found.snapshot->segments) {
        const auto visits = segment.visitsTo(key.hash);
        if (!visits)
            return &segment;
        for (const Visit& visit : *visits)
            add(static_cast<GameId>(segment.first() + visit.game + 1), visit);
    }
    for (const auto& [id, file] : *found.snapshot->own)
        for (const Visit& visit : findVisits(file.visits, key.hash))
            add(id, visit);
    found.moves = mergeAlike(byMove, key);
    return nullptr;
}

} // namespace

std::vector<std::string> explorerRules(const GameKind& kind, const std::string& rules) {
    if (std::ranges::count(kind.rulesOfOneExplorer, rules) > 0)
        return kind.rulesOfOneExplorer;
    const auto included = kind.includedRules.find(rules);
    return included == kind.includedRules.end() ? std::vector{rules}
                                                : std::vector{rules, included->second};
}

Result<Exploration> explore(Library& library, const PositionKey& key, const Filter& filter,
                            const std::stop_token& stop) {
    // Each round mends one segment.
    for (std::size_t round = 0;; ++round) {
        const auto snapshot = library.snapshot({stop, round == 0});
        if (!snapshot)
            return snapshot.error();
        Exploration found{{}, {}, *snapshot};
        const IndexSegment* damaged = addVisits(found, key, filter);
        if (damaged == nullptr)
            return found;
        if (round > found.snapshot->segments.size())
            return phrase("Files", "The file is damaged.");
        library.discard(*damaged);
    }
}

} // namespace quadrille::library
