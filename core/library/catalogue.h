#pragma once

#include "core/library/index_entry.h"
#include "core/storage/period.h"

#include <QLocale>

#include <set>

namespace quadrille::library {

/// Names one copy of a game, and through it the game. An imported record has its number in the
/// library's file, from 1.
using GameId = qint32;

/// What a list shows of one game, from all its copies. The players go by their colours.
struct Entry {
    /// The lowest of its copies'.
    GameId id = 0;
    Source source = Source::Imported;
    ColourOutcome outcome = ColourOutcome::Undecided;
    int ruleSet = 0;
    PerColour<int> players = {};
    /// 0 where there is none.
    PerColour<int> ratings = {};
    int moves = 0;
    /// In seconds of its day, or -1.
    qint32 time = -1;
    Period date = {};

    /// The mean of those that are known, or 0.
    int rating() const {
        return (ratings.first + ratings.second) / (ratings.first > 0 && ratings.second > 0 ? 2 : 1);
    }
};

struct RuleSet {
    std::string game;
    std::string rules;
};

/// What is left empty passes every game.
struct Filter {
    enum class Outcome : std::uint8_t { Any, FirstWins, SecondWins, Draw, PlayerWins, PlayerLoses };

    std::string game;
    std::vector<std::string> rules = {};
    /// Whole names, whatever their case and their accents, or parts of names if nobody has that
    /// whole name.
    QString player = {};
    QString opponent = {};
    /// The colour that `player` had.
    std::optional<Colour> colour = {};
    Outcome outcome = Outcome::Any;
    int lowestRating = 0;
    int highestRating = 0;
    /// Both included.
    QDate firstDay = {};
    QDate lastDay = {};
    bool onlyOwn = false;
    /// In rising order.
    std::shared_ptr<const std::vector<GameId>> ids = {};
};

struct Order {
    enum class Column : std::uint8_t {
        Date,
        FirstPlayer,
        SecondPlayer,
        Rating,
        Result,
        Rules,
        Moves
    };

    Column column = Column::Date;
    bool isDescending = true;
};

/// Every game's entry, in memory, where any search and any order take a few milliseconds. It does
/// not change once it is built, so threads can share it.
class Catalogue {
public:
    using AddCopy = std::function<void(GameId, Source, const IndexEntry&)>;

    /// `listCopies` passes it every copy. Those of one game become one entry, whatever their order.
    /// Names are ordered by the language of the moment.
    Catalogue(const GameList& games, const std::function<void(const AddCopy&)>& listCopies);

    const QLocale& locale() const { return locale_; }
    /// By rising id.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Null for a copy that is gone.
    const Entry* find(GameId copy) const;
    std::vector<GameId> copiesOf(const Entry& entry) const;
    const PlayerInfo& player(int id) const { return players_.at(id).info; }
    const RuleSet& ruleSet(int id) const { return ruleSets_.at(id); }
    bool hasImportedCopies(const std::string& game) const { return imported_.contains(game); }

    std::function<bool(const Entry&)> testFor(const Filter& filter) const;
    std::vector<const Entry*> search(const Filter& filter, Order order) const;
    /// The games must be in the catalogue.
    std::vector<const Entry*> sorted(std::span<const GameId> ids, Order order) const;

private:
    struct Player {
        PlayerInfo info;
        /// Without case or accents.
        QString foldedName;
    };
    struct Copy;

    void addEntries(std::span<Copy> alike);
    void rankNames(const GameList& games);
    /// By player id.
    std::vector<bool> playersNamed(const QString& name) const;
    qint64 sortKey(const Entry& entry, Order::Column column) const;

    QLocale locale_;
    std::vector<Player> players_;
    std::vector<RuleSet> ruleSets_;
    /// The places of those two in alphabetical order, by id.
    std::vector<int> playerRanks_;
    std::vector<int> ruleSetRanks_;
    std::vector<Entry> entries_;
    /// Each copy with the id of its entry, in rising order.
    std::vector<std::pair<GameId, GameId>> copies_;
    std::set<std::string> imported_;
};

} // namespace quadrille::library
