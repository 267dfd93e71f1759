#pragma once

#include "core/library/departures.h"
#include "core/library/importing.h"
#include "core/play/background_task.h"

#include <QObject>

namespace quadrille::library {

/// The answer to a query. It keeps alive the catalogue that its entries are in.
struct Answer {
    std::shared_ptr<const Catalogue> catalogue;
    std::vector<const Entry*> games = {};
    /// Only if the query has a position.
    std::vector<ExploredMove> moves = {};
    /// Of that kind of game, whatever the rest of the filter.
    bool hasImportedGames = false;
    /// Why there is no answer.
    std::optional<Text> failure = {};
};

struct Query {
    Filter filter;
    Order order = {};
    std::optional<PositionKey> position = {};
};

/// The window's library. All its work is done in the background, and it opens nothing until it is
/// asked something.
class LibraryService : public QObject {
    Q_OBJECT

public:
    LibraryService(const QString& dataFolder, GameList games);

    /// The task is the caller's, so a new query replaces the last. It must not outlive the service.
    void ask(BackgroundTask& task, Query query, std::function<void(Answer)> done);
    void read(BackgroundTask& task, GameId id, std::function<void(Result<Record>)> done);
    void findDepartures(BackgroundTask& task, Repertoire repertoire, Filter filter,
                        std::function<void(Result<Departures>)> done);
    /// The next query looks at the user's own files again.
    void ownFilesChanged() { library_.ownFilesChanged(); }

    /// They wait their turn if an import is under way. Each file is added whole or not at all.
    void import(std::vector<ImportSource> sources);
    bool isImporting() const { return writeTask_.isRunning() && !isRemoving_; }
    bool isRemoving() const { return isRemoving_; }
    /// The import stops soon, and `imported` tells of the files that were done.
    void cancelImport();
    /// Leaves only the user's own games.
    void removeImportedGames();

signals:
    /// Games have been added or removed.
    void changed();
    /// From 0 to 1. It comes at the start of an import too.
    void importProgressed(double done);
    void imported(const quadrille::library::ImportReport& report);
    void problem(const quadrille::Text& message);

private:
    void importWaitingSources();
    /// Any thread may call it.
    void report(const Text& message);

    Library library_;
    bool isRemoving_ = false;
    std::vector<ImportSource> waiting_;
    /// Stops an import without waiting for its thread.
    std::stop_source cancellation_;
    BackgroundTask writeTask_;
};

} // namespace quadrille::library
