#pragma once

#include "core/library/game_summary.h"
#include "core/people/profiles.h"
#include "core/play/background_task.h"

#include <QDir>
#include <QObject>

namespace quadrille {

/// The finished games, read from the archive on a worker thread. Their players are given as
/// their profiles are now, and anyone who has none gets one.
class History : public QObject {
    Q_OBJECT

public:
    struct Contents {
        /// Oldest first.
        std::vector<GameSummary> games;
        /// The names of the files that could not be read.
        QStringList unreadable;
    };

    History(const QString& dataFolder, GameList games, Profiles& profiles);

    /// Looks at the archive again, and emits `changed` when it has.
    void refresh();
    /// The same, unless it has done so or is doing so.
    void readOnce() {
        if (!hasBeenRead_ && !isLoading())
            refresh();
    }
    bool isLoading() const { return task_.isRunning(); }
    bool hasBeenRead() const { return hasBeenRead_; }
    const Contents& contents() const { return contents_; }
    QString pathOf(const GameSummary& game) const;

signals:
    void changed();

private:
    void identifyPlayers();

    Profiles& profiles_;
    /// For each game, as its record gives them.
    std::vector<PerSeat<PlayerInfo>> recordedPlayers_;
    QDir folder_;
    GameList games_;
    Contents contents_;
    bool hasBeenRead_ = false;
    bool needsAnotherRead_ = false;
    BackgroundTask task_;
};

} // namespace quadrille
