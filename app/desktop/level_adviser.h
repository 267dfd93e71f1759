#pragma once

#include "core/play/game_session.h"
#include "core/statistics/history.h"

#include <QObject>

#include <set>

namespace quadrille::desktop {

/// Reads the history for the level that each player should meet: it sets that of Match me, and says
/// when the next one is due.
class LevelAdviser : public QObject {
    Q_OBJECT

public:
    /// The history and the sessions must outlive it.
    explicit LevelAdviser(History& history);
    void follow(GameSession& session);

    /// Whether a game has ended that the history does not hold yet.
    bool awaitsHistory() const { return !justEnded_.empty(); }
    /// To be called at the start, and after a change of the settings.
    void matchLevels();

signals:
    /// For the next game, and for the present one if nobody has played in it.
    void playersMatched(const std::string& gameId,
                        const std::array<quadrille::PlayerInfo, 2>& players);
    /// The human of that game has just beaten the level below this one yet again.
    void levelSuggested(const quadrille::GameKind& kind, const quadrille::Choice& next);

private:
    void suggestLevels();

    History& history_;
    std::vector<GameSession*> sessions_;
    /// The ids of those games.
    std::set<std::string> justEnded_;
};

} // namespace quadrille::desktop
