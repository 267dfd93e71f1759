#include "core/library/library_service.h"

#include "core/storage/files.h"

namespace quadrille::library {
namespace {

/// The rest of an import's time goes on writing the positions.
constexpr double shareOfReading = 0.8;

Text libraryFailure(const Text& cause) {
    return phrase("Library", "The library cannot be used. %1").with(cause);
}

} // namespace

LibraryService::LibraryService(QString dataFolder, GameList games)
    : dataFolder_(std::move(dataFolder)), games_(std::move(games)) {}

void LibraryService::report(const Text& message) {
    QMetaObject::invokeMethod(
        this, [this, message] { emit problem(message); }, Qt::QueuedConnection);
}

void LibraryService::use(const std::function<void(Database&)>& work) {
    const auto notice = useLibrary(dataFolder_, [&](Database& database) {
        work(database);
        if (database.isDamaged())
            syncedVersion_ = 0;
    });
    if (notice)
        report(*notice);
}

void LibraryService::syncOwnFiles(Database& database, bool withAnalyses,
                                  const std::stop_token& stop) {
    const std::scoped_lock lock(catalogueMutex_);
    const int version = ownFilesVersion_;
    const int analyses = analysesVersion_;
    const bool isStale = version != syncedVersion_ || (withAnalyses && analyses != syncedAnalyses_);
    if (isStale && trySyncOwnGames(database, dataFolder_, games_, stop)) {
        syncedVersion_ = version;
        syncedAnalyses_ = analyses;
    }
}

std::shared_ptr<const Catalogue> LibraryService::catalogueOf(Database& database) {
    const std::scoped_lock lock(catalogueMutex_);
    if (catalogue_ && catalogue_->revision() == database.revision())
        return catalogue_;
    auto loaded = std::make_shared<const Catalogue>(database);
    catalogue_ = database.status() ? loaded : nullptr;
    return loaded;
}

void LibraryService::ask(BackgroundTask& task, Query query, std::function<void(Answer)> done) {
    const auto work = [this, query = std::move(query)](const std::stop_token& stop) {
        Answer answer;
        use([&](Database& database) {
            const Filter& filter = query.filter;
            syncOwnFiles(database, filter.withAnalyses, stop);
            answer = {catalogueOf(database)};
            answer.hasImportedGames =
                std::ranges::any_of(answer.catalogue->entries(), [&](const Entry& entry) {
                    return entry.source == Source::Imported &&
                           answer.catalogue->ruleSet(entry.ruleSet).game == filter.game;
                });
            if (query.position) {
                auto [moves, ids] = explore(database, *answer.catalogue, *query.position, filter);
                answer.moves = std::move(moves);
                answer.games = answer.catalogue->sorted(ids, query.order);
            } else {
                answer.games = answer.catalogue->search(filter, query.order);
            }
            if (!database.status())
                answer.failure = libraryFailure(database.status().error());
        });
        return answer;
    };
    task.start(work, std::move(done));
}

void LibraryService::read(BackgroundTask& task, GameId id,
                          std::function<void(Result<Record>)> done) {
    const auto work = [this, id](const std::stop_token& /*stop*/) {
        Result<Record> record = Text();
        use([&](Database& database) { record = readGame(database, dataFolder_, id, games_); });
        return record;
    };
    task.start(work, std::move(done));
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
            return importAll(sources, cancellation.get_token());
        },
        [this](const ImportReport& total) {
            emit imported(total);
            emit changed();
            importWaitingSources();
        });
    emit importProgressed(0);
}

ImportReport LibraryService::importAll(const std::vector<ImportSource>& sources,
                                       const std::stop_token& stop) {
    ImportReport total;
    // The user's own games must be known, or their copies would pass for new ones.
    use([&](Database& database) { syncOwnFiles(database, true, stop); });
    for (std::size_t index = 0; index < sources.size() && !stop.stop_requested(); ++index) {
        const ImportSource& source = sources[index];
        const auto tell = [&](double done) {
            const double overall = (static_cast<double>(index) + shareOfReading * done) /
                                   static_cast<double>(sources.size());
            writeTask_.post([this, overall] { emit importProgressed(overall); });
        };
        const auto content = source.path.isEmpty() ? source.content : readFile(source.path);
        Result<ImportReport> result = content ? Text() : content.error();
        if (content)
            use([&](Database& database) {
                result = importGames(
                    database, *content,
                    {{games_, source.preferred, stop, tell}, source.charset, [&](Misfit misfit) {
                         if (misfit.entry.empty())
                             misfit.entry = source.name.english();
                         total.misfits.push_back(std::move(misfit));
                     }});
            });
        if (result)
            total.add(*result);
        else if (!stop.stop_requested())
            report(phrase("Library", "%1 could not be imported. %2")
                       .with(source.name)
                       .with(result.error()));
    }
    return total;
}

void LibraryService::removeImportedGames() {
    if (writeTask_.isRunning())
        return;
    isRemoving_ = true;
    writeTask_.start(
        [this](const std::stop_token& /*stop*/) {
            Status removed = success;
            use([&](Database& database) { removed = removeAllGames(database); });
            return removed;
        },
        [this](const Status& removed) {
            isRemoving_ = false;
            if (!removed)
                emit problem(libraryFailure(removed.error()));
            ownFilesChanged();
            emit changed();
            importWaitingSources();
        });
}

} // namespace quadrille::library
