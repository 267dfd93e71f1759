#include "core/library/library_service.h"

namespace quadrille::library {
namespace {

Text libraryFailure(const Text& cause) {
    return phrase("Library", "The library cannot be used. %1").with(cause);
}

Answer answerTo(const Query& query, Library& library, const std::stop_token& stop) {
    const Filter& filter = query.filter;
    Result<Exploration> found = Text();
    if (query.position)
        found = explore(library, *query.position, filter, stop);
    else if (const auto snapshot = library.snapshot({stop, true}))
        found = Exploration{{}, {}, *snapshot};
    else
        found = snapshot.error();
    if (!found)
        return {.catalogue =
                    std::make_shared<Catalogue>(library.games(), [](const auto& /*add*/) {}),
                .failure = libraryFailure(found.error())};
    const Catalogue& catalogue = found->snapshot->catalogue;
    return {{found->snapshot, &catalogue},
            query.position ? catalogue.sorted(found->games, query.order)
                           : catalogue.search(filter, query.order),
            found->moves,
            catalogue.hasImportedCopies(filter.game)};
}

} // namespace

LibraryService::LibraryService(const QString& dataFolder, GameList games)
    : library_(Location::inDataFolder(dataFolder), std::move(games),
               [this](const Text& notice) { report(notice); }) {}

void LibraryService::report(const Text& message) {
    QMetaObject::invokeMethod(
        this, [this, message] { emit problem(message); }, Qt::QueuedConnection);
}

void LibraryService::ask(BackgroundTask& task, Query query, std::function<void(Answer)> done) {
    task.start([this, query = std::move(query)](
                   const std::stop_token& stop) { return answerTo(query, library_, stop); },
               std::move(done));
}

void LibraryService::read(BackgroundTask& task, GameId id,
                          std::function<void(Result<Record>)> done) {
    task.start([this, id](const std::stop_token& stop) { return library_.readGame(id, stop); },
               std::move(done));
}

void LibraryService::findDepartures(BackgroundTask& task, Repertoire repertoire, Filter filter,
                                    std::function<void(Result<Departures>)> done) {
    task.start(
        [this, repertoire = std::move(repertoire),
         filter = std::move(filter)](const std::stop_token& stop) {
            auto found = library::findDepartures(library_, repertoire, filter, stop);
            return found ? found : libraryFailure(found.error());
        },
        std::move(done));
}

void LibraryService::import(std::vector<ImportSource> sources) {
    std::ranges::move(sources, std::back_inserter(waiting_));
    if (!writeTask_.isRunning())
        importWaitingSources();
}

void LibraryService::cancelImport() {
    waiting_.clear();
    cancellation_.request_stop();
}

void LibraryService::importWaitingSources() {
    if (waiting_.empty())
        return;
    cancellation_ = {};
    writeTask_.start(
        [this, sources = std::exchange(waiting_, {}),
         cancellation = cancellation_](const std::stop_token& stop) mutable {
            const std::stop_callback forward(stop, [&] { cancellation.request_stop(); });
            const auto tell = [this](double done) {
                writeTask_.post([this, done] { emit importProgressed(done); });
            };
            return importGames(library_, sources, {cancellation.get_token(), stop, tell});
        },
        [this](const Result<ImportReport>& total) {
            emit imported(total ? *total : ImportReport());
            if (!total)
                emit problem(
                    phrase("Library", "The games could not be imported. %1").with(total.error()));
            emit changed();
            importWaitingSources();
        });
    emit importProgressed(0);
}

void LibraryService::removeImportedGames() {
    if (writeTask_.isRunning())
        return;
    isRemoving_ = true;
    writeTask_.start(
        [this](const std::stop_token& /*stop*/) { return library_.removeImportedGames(); },
        [this](const Status& removed) {
            isRemoving_ = false;
            if (!removed)
                emit problem(libraryFailure(removed.error()));
            emit changed();
            importWaitingSources();
        });
}

} // namespace quadrille::library
