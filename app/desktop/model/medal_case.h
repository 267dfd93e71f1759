#pragma once

#include "app/desktop/model/people.h"
#include "core/play/tables.h"
#include "core/statistics/history.h"
#include "core/statistics/medals.h"

#include <set>

namespace quadrille::desktop {

/// The medals of whoever is playing, worked out from the history.
class MedalCase : public QObject {
    Q_OBJECT

public:
    MedalCase(History& history, Tables& tables, People& people);

    /// There are none until the history has been read.
    const Medals& in(const GameKind& kind);

signals:
    void changed();
    /// The game that has just ended at that local table has earned a better one.
    void won(const quadrille::GameKind& kind, quadrille::Medal medal);

private:
    void forget();
    void announceNewOnes();

    History& history_;
    Tables& tables_;
    People& people_;
    std::map<const GameKind*, Medals> known_;
    /// The ids of the games that have ended, and are not in the history yet.
    std::set<std::string> justEnded_;
};

} // namespace quadrille::desktop
