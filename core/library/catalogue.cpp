#include "core/library/catalogue.h"

#include <QCollator>
#include <QCoreApplication>

namespace quadrille::library {
namespace {

bool hasOutcome(const Entry& entry, Filter::Outcome wanted, Colour playersColour) {
    const std::array byWanted{
        entry.outcome,       ColourOutcome::FirstWins, ColourOutcome::SecondWins,
        ColourOutcome::Draw, winFor(playersColour),    winFor(opponent(playersColour))};
    return entry.outcome == byWanted.at(static_cast<std::size_t>(wanted));
}

QString folded(const QString& name) {
    QString letters = name.simplified().toCaseFolded().normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar sign) { return sign.category() == QChar::Mark_NonSpacing; });
    // Unicode does not take these apart.
    for (const auto& [letter, plain] :
         {std::pair{u'œ', "oe"}, {u'æ', "ae"}, {u'ø', "o"}, {u'ł', "l"}, {u'ß', "ss"}})
        letters.replace(letter, QLatin1String(plain));
    return letters;
}

/// The place of each name in the alphabetical order of all.
std::vector<int> ranksOf(const QStringList& names, const QLocale& locale) {
    // The C locale would go by the numbers of the letters.
    const QCollator collator(locale.language() == QLocale::C ? QLocale(QLocale::English) : locale);
    std::vector<std::pair<QCollatorSortKey, int>> keyed;
    for (const QString& name : names)
        keyed.emplace_back(collator.sortKey(name), static_cast<int>(keyed.size()));
    std::ranges::sort(keyed, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::vector<int> ranks(keyed.size());
    for (int rank = 0; const auto& [key, index] : keyed)
        ranks[index] = rank++;
    return ranks;
}

/// As the window shows it, or else the id.
QString shownName(const GameList& games, const std::string& id, const auto& choicesOf) {
    for (const GameKind* kind : games)
        if (const auto choice = findChoice(choicesOf(*kind), id))
            return QString::fromStdString((*choice)->name.render([](const char* context,
                                                                    const char* english,
                                                                    int count) {
                return QCoreApplication::translate(context, english, nullptr, count).toStdString();
            }));
    return QString::fromStdString(id);
}

/// The row with that id, or the first after it. Ids have few gaps, so it is at most that far in.
template <class Rows, class Id>
auto lowerBound(const Rows& rows, GameId id, Id idOf) {
    const auto last = rows.begin() + std::clamp<std::ptrdiff_t>(id, 0, std::ssize(rows));
    return last != rows.begin() && std::invoke(idOf, last[-1]) == id
               ? last - 1
               : std::ranges::lower_bound(rows.begin(), last, id, {}, idOf);
}

} // namespace

struct Catalogue::Copy {
    Entry entry;
    quint64 hash;
    bool isOwn;
    bool hasIncludedRules;

    Identity identity() const { return {hash, entry.time, entry.outcome}; }
    /// Those that know most come first, so that one that could belong to two games always joins the
    /// same. The rest is the order of `mergeCopies`.
    auto rank() const {
        return std::tuple(hash, entry.time, entry.outcome, isOwn, hasIncludedRules);
    }
};

Catalogue::Catalogue(const GameList& games, const std::function<void(const AddCopy&)>& listCopies) {
    std::map<std::pair<PlayerInfo::Kind, std::string>, int> playerIds;
    std::map<std::pair<std::string, std::string>, int> ruleSetIds;
    std::vector<Copy> copies;
    listCopies([&](GameId id, Source source, const IndexEntry& copy) {
        const auto kind = std::ranges::find(games, copy.game, &GameKind::id);
        if (kind == games.end())
            return;
        const auto [ruleSet, isNew] =
            ruleSetIds.try_emplace({copy.game, copy.rules}, ruleSets_.size());
        if (isNew)
            ruleSets_.push_back({copy.game, copy.rules});
        Entry entry{id,
                    source,
                    copy.identity.outcome,
                    ruleSet->second,
                    {},
                    copy.ratings,
                    copy.moves,
                    copy.identity.time,
                    Period::parse(QString::fromStdString(copy.started))};
        for (const Colour colour : bothColours) {
            const PlayerInfo& info = copy.players[colour];
            entry.players[colour] =
                playerIds.try_emplace({info.kind, info.name}, players_.size()).first->second;
            if (playerIds.size() > players_.size())
                players_.push_back({info, folded(QString::fromStdString(info.name))});
        }
        if (source == Source::Imported)
            imported_.insert(copy.game);
        copies.push_back(
            {entry, copy.identity.hash, copy.isOwn, (*kind)->includedRules.contains(copy.rules)});
    });

    std::ranges::sort(copies, std::greater(), &Copy::rank);
    entries_.reserve(copies.size());
    for (auto first = copies.begin(), last = first; first != copies.end(); first = last) {
        last = std::find_if(first, copies.end(),
                            [&](const Copy& copy) { return copy.hash != first->hash; });
        addEntries({first, last});
    }
    std::ranges::sort(entries_, {}, &Entry::id);
    std::ranges::sort(copies_);
    rankNames(games);
}

// It takes the copies of one hash, in the order of their ranks.
void Catalogue::addEntries(std::span<Copy> alike) {
    std::vector<std::pair<Identity, std::vector<const Copy*>>> games;
    const auto leadOf = [](const std::vector<const Copy*>& copies) {
        return std::ranges::max(copies, {}, [](const Copy* copy) {
            return std::tuple(copy->isOwn, copy->entry.outcome, copy->hasIncludedRules,
                              copy->entry.source);
        });
    };
    for (const Copy& copy : alike) {
        auto same = games.begin();
        while (same != games.end() && !same->first.absorb(copy.identity()))
            ++same;
        (same == games.end() ? games.emplace_back(copy.identity(), 0) : *same)
            .second.push_back(&copy);
    }
    for (const auto& [identity, copies] : games) {
        Entry entry = leadOf(copies)->entry;
        entry.outcome = identity.outcome;
        entry.time = identity.time;
        for (const Copy* copy : copies) {
            entry.id = std::min(entry.id, copy->entry.id);
            entry.source = std::max(entry.source, copy->entry.source);
            for (const Colour colour : bothColours)
                entry.ratings[colour] =
                    std::max(entry.ratings[colour], copy->entry.ratings[colour]);
        }
        for (const Copy* copy : copies)
            copies_.emplace_back(copy->entry.id, entry.id);
        entries_.push_back(entry);
    }
}

void Catalogue::rankNames(const GameList& games) {
    QStringList names;
    for (const auto& [info, foldedName] : players_)
        names << (info.isLevel() ? shownName(games, info.name, std::mem_fn(&GameKind::levels))
                                 : QString::fromStdString(info.name));
    playerRanks_ = ranksOf(names, locale_);
    names.clear();
    for (const RuleSet& set : ruleSets_)
        names << shownName(
            {*findGame(games, set.game)}, set.rules,
            [](const GameKind& kind) -> const auto& { return kind.options.front().choices; });
    ruleSetRanks_ = ranksOf(names, locale_);
}

const Entry* Catalogue::find(GameId copy) const {
    const auto found = lowerBound(copies_, copy, &std::pair<GameId, GameId>::first);
    return found == copies_.end() || found->first != copy
               ? nullptr
               : &*lowerBound(entries_, found->second, &Entry::id);
}

std::vector<GameId> Catalogue::copiesOf(const Entry& entry) const {
    std::vector<GameId> ids;
    for (const auto& [copy, game] : copies_)
        if (game == entry.id)
            ids.push_back(copy);
    return ids;
}

std::vector<bool> Catalogue::playersNamed(const QString& name) const {
    const QString wanted = folded(name);
    const bool isWhole =
        !wanted.isEmpty() && std::ranges::count(players_, wanted, &Player::foldedName) > 0;
    std::vector<bool> matches(players_.size());
    for (std::size_t id = 0; id < matches.size(); ++id)
        matches[id] = isWhole ? players_[id].foldedName == wanted
                              : wanted.isEmpty() || players_[id].foldedName.contains(wanted);
    return matches;
}

std::function<bool(const Entry&)> Catalogue::testFor(const Filter& filter) const {
    std::vector<bool> ruleSets(ruleSets_.size());
    for (std::size_t id = 0; id < ruleSets.size(); ++id)
        ruleSets[id] =
            ruleSets_[id].game == filter.game &&
            (filter.rules.empty() || std::ranges::count(filter.rules, ruleSets_[id].rules) > 0);
    const auto isInPeriod = [from = filter.firstDay, until = filter.lastDay](const Period& date) {
        return (!from.isValid() || (date.first.isValid() && date.first >= from)) &&
               (!until.isValid() || (date.last.isValid() && date.last <= until));
    };

    return [=, players = playersNamed(filter.player),
            opponents = playersNamed(filter.opponent)](const Entry& entry) {
        const auto fitsAs = [&](Colour colour) {
            return filter.colour.value_or(colour) == colour && players[entry.players[colour]] &&
                   opponents[entry.players[opponent(colour)]] &&
                   hasOutcome(entry, filter.outcome, colour);
        };
        const int rating = entry.rating();
        return ruleSets[entry.ruleSet] && (!filter.onlyOwn || entry.source != Source::Imported) &&
               rating >= filter.lowestRating &&
               (filter.highestRating == 0 || (rating > 0 && rating <= filter.highestRating)) &&
               isInPeriod(entry.date) && std::ranges::any_of(bothColours, fitsAs) &&
               (!filter.ids || std::ranges::binary_search(*filter.ids, entry.id));
    };
}

qint64 Catalogue::sortKey(const Entry& entry, Order::Column column) const {
    switch (column) {
    case Order::Column::FirstPlayer:
        return playerRanks_[entry.players.first];
    case Order::Column::SecondPlayer:
        return playerRanks_[entry.players.second];
    case Order::Column::Rating:
        return entry.rating();
    case Order::Column::Result:
        return static_cast<qint64>(entry.outcome);
    case Order::Column::Rules:
        return ruleSetRanks_[entry.ruleSet];
    case Order::Column::Moves:
        return entry.moves;
    default:
        return entry.date.first.isValid() ? entry.date.first.toJulianDay() * 100'000 + entry.time
                                          : 0;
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
