#include "core/library/explorer.h"

#include "core/library/visit.h"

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

} // namespace

std::vector<std::string> explorerRules(const GameKind& kind, const std::string& rules) {
    const auto included = kind.includedRules.find(rules);
    return included == kind.includedRules.end() ? std::vector{rules}
                                                : std::vector{rules, included->second};
}

Exploration explore(Database& database, const Catalogue& catalogue, const PositionKey& key,
                    const Filter& filter) {
    const auto passes = catalogue.testFor(filter);
    Exploration found;
    Grid<ExploredMove> byMove(key.board);
    for (QSqlQuery& rows =
             database.run("SELECT visits FROM positions WHERE hash = ? ORDER BY first_game",
                          {static_cast<qint64>(key.hash)});
         database.next(rows);) {
        const QByteArray visits = rows.value(0).toByteArray();
        for (qsizetype at = 0; at + Visit::bytes <= visits.size(); at += Visit::bytes) {
            const Visit visit = Visit::read(visits.constData() + at);
            const Entry* entry = catalogue.find(visit.game);
            if (entry == nullptr || !passes(*entry))
                continue;
            found.games.push_back(visit.game);
            if (!visit.move() || !key.board.contains(*visit.move()) ||
                entry->source == Source::Analysis)
                continue;
            ExploredMove& move = byMove[key.fromStandard(*visit.move())];
            ++move.games;
            if (const auto victor = winner(entry->outcome))
                ++move.wins[*victor];
        }
    }
    found.moves = mergeAlike(byMove, key);
    return found;
}

} // namespace quadrille::library
