#pragma once

#include "app/desktop/model/seating.h"
#include "core/statistics/history.h"

#include <QObject>

#include <set>

namespace quadrille::desktop {

/// Reads the history for the level that each player should meet: it sets that of Match me, and says
/// when the next one is due.
class LevelAdviser : public QObject {
    Q_OBJECT

public:
    LevelAdviser(History& history, Tables& tables, Seating& seating);

    /// Whether a game has ended that the history does not hold yet.
    bool awaitsHistory() const { return !justEnded_.empty(); }

signals:
    /// The human of that game has just beaten the level below this one yet again.
    void levelSuggested(const quadrille::GameKind& kind, const quadrille::Choice& next);

private:
    void matchLevels();
    void suggestLevels();

    History& history_;
    Tables& tables_;
    Seating& seating_;
    /// The ids of those games.
    std::set<std::string> justEnded_;
};

} // namespace quadrille::desktop
