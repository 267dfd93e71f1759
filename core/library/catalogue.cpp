#include "core/library/catalogue.h"

#include "core/library/fingerprint.h"

#include <numeric>

namespace quadrille::library {
namespace {

bool hasOutcome(const Entry& entry, Filter::Outcome wanted, Colour playersColour) {
    const std::array byWanted{
        entry.outcome,       ColourOutcome::FirstWins, ColourOutcome::SecondWins,
        ColourOutcome::Draw, winFor(playersColour),    winFor(opponent(playersColour))};
    return entry.outcome == byWanted.at(static_cast<std::size_t>(wanted));
}

qint64 startOf(QDate day) {
    return QDate(1970, 1, 1).daysTo(day) * secondsInADay;
}

} // namespace

Catalogue::Catalogue(Database& database) {
    // One transaction, so that the tables agree whatever is being added.
    database.run("BEGIN");
    revision_ = database.revision();
    loadPlayers(database);
    for (QSqlQuery& rows = database.run("SELECT game, rules FROM rule_sets ORDER BY id");
         database.next(rows);)
        ruleSets_.push_back(
            {rows.value(0).toString().toStdString(), rows.value(1).toString().toStdString()});

    const auto isIn = [](const auto& table, int id) { return id > 0 && id < std::ssize(table); };
    for (QSqlQuery& rows = database.run(
             "SELECT id, source, outcome, rule_set, first_player, second_player, first_rating, "
             "second_rating, moves, started FROM games ORDER BY id");
         database.next(rows);) {
        const auto number = [&](int column) { return rows.value(column).toInt(); };
        const Entry entry{
            number(0), static_cast<Source>(number(1)), static_cast<ColourOutcome>(number(2)),
            number(3), {number(4), number(5)},         {number(6), number(7)},
            number(8), rows.value(9).toLongLong()};
        if (isIn(ruleSets_, entry.ruleSet) && isIn(players_, entry.players.first) &&
            isIn(players_, entry.players.second) && entry.source <= Source::Analysis &&
            entry.outcome <= ColourOutcome::Draw)
            entries_.push_back(entry);
        else
            database.reportDamage();
    }
    database.run("COMMIT");
}

void Catalogue::loadPlayers(Database& database) {
    for (QSqlQuery& rows = database.run("SELECT kind, name FROM players ORDER BY id");
         database.next(rows);) {
        const QString name = rows.value(1).toString();
        players_.push_back(
            {{static_cast<PlayerInfo::Kind>(rows.value(0).toInt()), name.toStdString()},
             name.toCaseFolded()});
    }
    std::vector<int> ids(players_.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::sort(ids, {},
                      [this](int id) -> const QString& { return players_[id].foldedName; });
    for (int rank = 0; const int id : ids)
        players_[id].rank = rank++;
}

const Entry* Catalogue::find(GameId id) const {
    if (entries_.empty() || id < entries_.front().id || id > entries_.back().id)
        return nullptr;
    // Ids have few gaps, so the entry is at most that far from either end.
    const auto last = entries_.begin() +
                      std::min<std::ptrdiff_t>(id - entries_.front().id + 1, std::ssize(entries_));
    const auto first = entries_.end() -
                       std::min<std::ptrdiff_t>(entries_.back().id - id + 1, std::ssize(entries_));
    const auto found = std::ranges::lower_bound(first, last, id, {}, &Entry::id);
    return found != last && found->id == id ? &*found : nullptr;
}

std::vector<bool> Catalogue::playersNamed(const QString& name) const {
    const QString folded = name.simplified().toCaseFolded();
    const bool isWhole =
        !folded.isEmpty() && std::ranges::count(players_, folded, &Player::foldedName) > 0;
    std::vector<bool> matches(players_.size());
    for (std::size_t id = 0; id < matches.size(); ++id)
        matches[id] = isWhole ? players_[id].foldedName == folded
                              : folded.isEmpty() || players_[id].foldedName.contains(folded);
    return matches;
}

std::function<bool(const Entry&)> Catalogue::testFor(const Filter& filter) const {
    std::vector<bool> ruleSets(ruleSets_.size());
    for (std::size_t id = 0; id < ruleSets.size(); ++id)
        ruleSets[id] =
            ruleSets_[id].game == filter.game &&
            (filter.rules.empty() || std::ranges::count(filter.rules, ruleSets_[id].rules) > 0);
    using Limits = std::numeric_limits<qint64>;
    const bool needsDate = filter.firstDay.isValid() || filter.lastDay.isValid();
    const qint64 from = filter.firstDay.isValid() ? startOf(filter.firstDay) : Limits::min();
    const qint64 until =
        filter.lastDay.isValid() ? startOf(filter.lastDay.addDays(1)) : Limits::max();

    return [=, players = playersNamed(filter.player),
            opponents = playersNamed(filter.opponent)](const Entry& entry) {
        const auto fitsAs = [&](Colour colour) {
            return filter.colour.value_or(colour) == colour && players[entry.players[colour]] &&
                   opponents[entry.players[opponent(colour)]] &&
                   hasOutcome(entry, filter.outcome, colour);
        };
        const int rating = entry.rating();
        return ruleSets[entry.ruleSet] &&
               (filter.withAnalyses || entry.source != Source::Analysis) &&
               (!filter.onlyOwn || entry.source != Source::Imported) &&
               rating >= filter.lowestRating &&
               (filter.highestRating == 0 || (rating > 0 && rating <= filter.highestRating)) &&
               (!needsDate ||
                (entry.started != 0 && entry.started >= from && entry.started < until)) &&
               std::ranges::any_of(bothColours, fitsAs) &&
               (!filter.ids || std::ranges::binary_search(*filter.ids, entry.id));
    };
}

qint64 Catalogue::sortKey(const Entry& entry, Order::Column column) const {
    switch (column) {
    case Order::Column::FirstPlayer:
        return players_[entry.players.first].rank;
    case Order::Column::SecondPlayer:
        return players_[entry.players.second].rank;
    case Order::Column::Rating:
        return entry.rating();
    case Order::Column::Result:
        return static_cast<qint64>(entry.outcome);
    case Order::Column::Rules:
        return entry.ruleSet;
    case Order::Column::Moves:
        return entry.moves;
    default:
        return entry.started;
    }
}

std::vector<const Entry*> Catalogue::search(const Filter& filter, Order order) const {
    const auto passes = testFor(filter);
    std::vector<GameId> ids;
    for (const Entry& entry : entries_)
        if (passes(entry))
            ids.push_back(entry.id);
    return sorted(ids, order);
}

std::vector<const Entry*> Catalogue::sorted(std::span<const GameId> ids, Order order) const {
    std::vector<std::pair<qint64, const Entry*>> keyed;
    keyed.reserve(ids.size());
    for (const GameId id : ids) {
        const Entry* entry = find(id);
        keyed.emplace_back((order.isDescending ? -1 : 1) * sortKey(*entry, order.column), entry);
    }
    std::ranges::stable_sort(keyed, {}, [](const auto& item) { return item.first; });
    std::vector<const Entry*> found(keyed.size());
    std::ranges::transform(keyed, found.begin(), [](const auto& item) { return item.second; });
    return found;
}

} // namespace quadrille::library
