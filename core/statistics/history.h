#pragma once

#include "core/library/game_summary.h"
#include "core/play/background_task.h"

#include <QDir>
#include <QObject>

namespace quadrille {

/// The finished games, read from the archive on a worker thread.
class History : public QObject {
    Q_OBJECT

public:
    struct Contents {
        /// Oldest first.
        std::vector<GameSummary> games;
        /// The names of the files that could not be read.
        QStringList unreadable;
    };

    History(const QString& dataFolder, GameList games);

    /// Looks at the archive again, and emits `changed` when it has.
    void refresh();
    bool isLoading() const { return task_.isRunning(); }
    bool hasBeenRead() const { return hasBeenRead_; }
    const Contents& contents() const { return contents_; }
    QString pathOf(const GameSummary& game) const;

signals:
    void changed();

private:
    QDir folder_;
    GameList games_;
    Contents contents_;
    bool hasBeenRead_ = false;
    bool needsAnotherRead_ = false;
    BackgroundTask task_;
};

} // namespace quadrille
