#include "app/cli/games.h"
#include "app/cli/move_lists.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/library/explorer.h"
#include "core/library/importing.h"
#include "core/library/own_games.h"
#include "core/lines/position_key.h"
#include "core/storage/files.h"

#include <QStandardPaths>

#include <ostream>

// The commands of the library.

namespace quadrille::cli {
namespace {

using library::Database;

QString dataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

/// Only the window's own library is set aside if it is damaged. A file that is named here could be
/// anything, so it is left alone.
class LibraryFile {
public:
    explicit LibraryFile(const Call& call) : call_(call) {}

    std::string name() const {
        return call_.libraryFile.empty() ? displayPath(library::libraryPath(dataFolder()))
                                         : call_.libraryFile;
    }

    Status use(const std::function<void(Database&)>& work) {
        Status status = success;
        const auto run = [&](Database& database) {
            if (call_.libraryFile.empty() && !std::exchange(isSynced_, true))
                library::trySyncOwnGames(database, dataFolder(), gameKinds());
            if (database.status())
                work(database);
            status = database.status();
            isSynced_ = !database.isDamaged();
        };
        if (!call_.libraryFile.empty()) {
            Database database(QString::fromStdString(call_.libraryFile));
            run(database);
        } else if (const auto notice = library::useLibrary(dataFolder(), run)) {
            call_.console.err << notice->english() << '\n';
        }
        return status;
    }

private:
    const Call& call_;
    /// Whether the user's own games have been brought in.
    bool isSynced_ = false;
};

Result<library::ImportReport> importFile(const Call& call, LibraryFile& target,
                                         const std::string& file, ExitStatus& status) {
    const auto content = readFile(QString::fromStdString(file));
    if (!content)
        return content.error();
    Progress progress(call.console.err, "parts of " + file, 100);
    ImportRequest request = requestFor(call, file, status);
    request.report = [&](double done) { progress.advanceTo(static_cast<int>(100 * done)); };
    Result<library::ImportReport> report = Text();
    const Status used =
        target.use([&](Database& database) { report = importGames(database, *content, request); });
    return used ? report : Text::verbatim(target.name() + ": " + used.error().english());
}

} // namespace

ExitStatus addToLibrary(const Call& call) {
    LibraryFile target(call);
    library::ImportReport total;
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : call.files) {
        const auto report = importFile(call, target, file, status);
        for (const Text& fault : report ? report->faults : std::vector{report.error()})
            status = reportError(call, file, fault);
        if (!report)
            continue;
        total.add({report->added, report->known, report->unreadable});
        for (const Text& warning : report->warnings)
            call.console.err << file << ": " << warning.english() << '\n';
    }
    call.console.out << total.added << " added, " << total.known << " already there, "
                     << total.unreadable << " unreadable\n";
    return status;
}

ExitStatus exploreLibrary(const Call& call) {
    const GameKind& kind = *call.game->kind;
    const library::Filter filter{
        kind.id,
        library::explorerRules(kind, GameTree::start(kind, call.options)->options().at(rulesKey))};
    if (!call.libraryFile.empty() && !QFile::exists(QString::fromStdString(call.libraryFile)))
        return reportError(call, call.libraryFile, phrase("Files", "There is no such file."));

    ExitStatus status = ExitStatus::Success;
    LibraryFile source(call);
    const Status used = source.use([&](Database& database) {
        const library::Catalogue catalogue(database);
        if (!database.status())
            return;
        const auto describe = [&](const lines::State& state) {
            std::string rows;
            for (const auto& [move, games, wins] :
                 explore(database, catalogue, keyOf(state), filter).moves)
                rows += join({formatMove(state.rules, move), std::to_string(games),
                              std::to_string(wins.first), std::to_string(wins.second)},
                             "\t") +
                        '\n';
            return rows;
        };
        // Damage may come to light after some answers have been given.
        if (describeGames(call, describe, true) != ExitStatus::Success || !database.status())
            status = ExitStatus::BadInput;
    });
    return used ? status : reportError(call, source.name(), used.error());
}

} // namespace quadrille::cli
