#include "app/cli/games.h"
#include "app/cli/move_lists.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/library/explorer.h"
#include "core/library/importing.h"
#include "core/storage/files.h"

#include <QStandardPaths>

#include <ostream>

// The commands of the library.

namespace quadrille::cli {
namespace {

/// The window's library, unless the call names another.
library::Location locationOf(const Call& call) {
    if (!call.libraryFile.empty())
        return {QString::fromStdString(call.libraryFile)};
    return library::Location::inDataFolder(
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

library::Library openLibrary(const Call& call, const library::Location& location) {
    return {location, gameKinds(), [&call, name = displayPath(location.file)](const Text& notice) {
                tell(call, name, notice);
            }};
}

} // namespace

ExitStatus addToLibrary(const Call& call) {
    std::vector<library::ImportSource> sources;
    sources.reserve(call.files.size());
    for (const std::string& file : call.files)
        sources.push_back(
            {Text::verbatim(file), QString::fromStdString(file), {}, {}, {call.encoding}});
    const library::Location location = locationOf(call);
    library::Library target = openLibrary(call, location);
    Progress progress(call.console.err, "parts of the import", 100);
    const auto report = importGames(target, sources, {.report = [&](double done) {
                                        progress.advanceTo(static_cast<int>(100 * done));
                                    }});

    ExitStatus status = report ? ExitStatus::Success
                               : reportError(call, displayPath(location.file), report.error());
    const library::ImportReport total = report ? *report : library::ImportReport();
    for (const auto* remarks : {&total.refusals, &total.faults})
        for (const auto& [file, fault] : *remarks)
            status = reportError(call, file.english(), fault);
    for (const auto& [file, misfit] : total.misfits)
        status = reportMisfit(call, file.english(), misfit);
    for (const auto& [file, warning] : total.warnings)
        tell(call, file.english(), warning);
    call.console.out << total.added << " added, " << total.known << " already there, "
                     << total.unreadable << " unreadable\n";
    return status;
}

ExitStatus exploreLibrary(const Call& call) {
    const GameKind& kind = *call.game->kind;
    const library::Filter filter{
        .game = kind.id,
        .rules = library::explorerRules(
            kind, GameTree::start(kind, call.options)->options().at(rulesKey)),
        .player = QString::fromStdString(call.player),
        .colour = call.side};
    if (!call.libraryFile.empty() && !QFile::exists(QString::fromStdString(call.libraryFile)))
        return reportError(call, call.libraryFile, phrase("Files", "There is no such file."));

    library::Location location = locationOf(call);
    location.mayRepair = call.libraryFile.empty();
    library::Library source = openLibrary(call, location);
    if (const auto opened = source.snapshot({}); !opened)
        return reportError(call, displayPath(location.file), opened.error());

    ExitStatus status = ExitStatus::Success;
    const auto describe = [&](const Position& position) {
        const auto found = explore(source, *position.key(), filter);
        std::string rows;
        if (!found)
            status = reportError(call, displayPath(location.file), found.error());
        else
            for (const auto& [move, games, wins] : found->moves)
                rows += join({position.formatCell(move), std::to_string(games),
                              std::to_string(wins.first), std::to_string(wins.second)},
                             "\t") +
                        '\n';
        return rows;
    };
    const ExitStatus described = describeGames(call, describe, true);
    return std::max(described, status);
}

} // namespace quadrille::cli
