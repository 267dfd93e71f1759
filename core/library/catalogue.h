#pragma once

#include "core/game/record.h"
#include "core/library/database.h"

#include <QDate>

namespace quadrille::library {

using GameId = qint32;

/// The numbers are stored.
enum class Source : std::uint8_t { Imported, Played, Analysis };

/// What a list shows of one game. The players go by their colours.
struct Entry {
    GameId id = 0;
    Source source = Source::Imported;
    ColourOutcome outcome = ColourOutcome::Undecided;
    int ruleSet = 0;
    PerColour<int> players = {};
    /// 0 where there is none.
    PerColour<int> ratings = {};
    int moves = 0;
    /// In seconds since 1970, or 0.
    qint64 started = 0;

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
    /// Whole names in any case, or parts of names if nobody has that whole name.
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
    bool withAnalyses = true;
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
/// not change once it is loaded, so threads can share it.
class Catalogue {
public:
    explicit Catalogue(Database& database);

    qint64 revision() const { return revision_; }
    /// By rising id.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Null for a game that is gone.
    const Entry* find(GameId id) const;
    const PlayerInfo& player(int id) const { return players_.at(id).info; }
    const RuleSet& ruleSet(int id) const { return ruleSets_.at(id); }

    std::function<bool(const Entry&)> testFor(const Filter& filter) const;
    std::vector<const Entry*> search(const Filter& filter, Order order) const;
    /// The games must be in the catalogue.
    std::vector<const Entry*> sorted(std::span<const GameId> ids, Order order) const;

private:
    struct Player {
        PlayerInfo info;
        QString foldedName;
        /// In the alphabetical order of all.
        int rank = 0;
    };

    void loadPlayers(Database& database);
    /// By player id.
    std::vector<bool> playersNamed(const QString& name) const;
    qint64 sortKey(const Entry& entry, Order::Column column) const;

    qint64 revision_;
    /// These two are by id, from 1.
    std::vector<Player> players_ = std::vector<Player>(1);
    std::vector<RuleSet> ruleSets_ = std::vector<RuleSet>(1);
    std::vector<Entry> entries_;
};

} // namespace quadrille::library
