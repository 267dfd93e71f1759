#pragma once

#include "app/desktop/model/people.h"
#include "core/play/tables.h"

namespace quadrille::desktop {

/// Who sits at the local tables, and under which rules. It carries the settings to the tables, and
/// seats whoever is playing at each.
class Seating : public QObject {
    Q_OBJECT

public:
    Seating(Tables& tables, GameList games, Preferences& preferences, People& people);

    /// What that game's local table starts with.
    GameSettings settingsOf(const GameKind& kind) const;
    /// The settings with the players of each game in progress, which may come from an opened game.
    Settings settingsInUse() const;
    /// Whether the game under way was begun by someone else than is to play the next.
    bool staysWithOthers(const LocalTable& table) const;
    /// Applies and stores them.
    void change(const Settings& settings);
    /// The same for one game. A finished game cannot show the change, so the next one begins.
    void edit(const GameKind& kind, const std::function<void(GameSettings&)>& change);
    void chooseRules(const GameKind& kind, const std::string& rules);
    /// A game that someone has played in keeps its players.
    void setNextPlayers(const GameKind& kind, const std::array<PlayerInfo, 2>& players);
    /// Starts a new game against that level.
    void moveUpTo(const GameKind& kind, const std::string& level);
    /// The same for whoever is playing, in place of Match me or a friend, and under rules of that
    /// ladder. An unfinished game can be brought back.
    void startAgainst(const GameKind& kind, const Ladder& ladder, const std::string& level);

signals:
    void changed();
    /// The rules, the terms or the handicap have changed, and the game in progress keeps the old
    /// ones.
    void rulesPostponed(const quadrille::GameKind& kind);
    /// Someone else is to play, and the game in progress stays with those who began it.
    void playersPostponed(const quadrille::GameKind& kind);

private:
    std::array<PlayerInfo, 2> seated(std::array<PlayerInfo, 2> players) const;
    bool hasOtherPeople(const LocalTable& table) const;
    void followPeople();
    void seatNewPerson();

    Tables& tables_;
    GameList games_;
    Preferences& preferences_;
    People& people_;
};

} // namespace quadrille::desktop
