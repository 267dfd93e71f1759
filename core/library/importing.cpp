#include "core/library/importing.h"

#include "core/formats/record_text.h"
#include "core/library/game_writer.h"
#include "core/storage/files.h"

namespace quadrille::library {
namespace {

bool holdsNotes_importing(const GameTree& tree) {
    return anyNode(
        tree, [&](NodeId id) { return tree.annotations(id).hasNotes() || !tree.isPlayed(id); });
}

constexpr std::size_t maxFaultsKept = 20;
constexpr std::chrono::seconds patienceToImport{3};

void sortIds(std::vector<GameId>& ids) {
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

void importGame(GameWriter& writer, ReadResult read, ImportReport& report) {
    if (read.fault) {
        ++report.unreadable;
        if (report.faults.size() < maxFaultsKept)
            report.faults.push_back(*read.fault);
        return;
    }
    Record& record = *read.record;
    record.imported = true;
    if (report.firstGame.empty())
        report.firstGame = record.tree.kind().id;
    const GameKey key = GameKey::of(record);
    const auto copy = writer.find(key);
    const bool isKnown = copy && copy->second != Source::Analysis;
    if (isKnown && !writer.enrich(copy->first, record) && holdsNotes_importing(record.tree))
        read.warning = phrase("Library", "One of them is held without the variations or comments "
                                         "of this copy. Open its file to see them.");
    if (read.warning && report.warnings.size() < maxFaultsKept)
        report.warnings.push_back(*read.warning);
    if (isKnown) {
        report.ids.push_back(copy->first);
        ++report.known;
        return;
    }
    // The analysis of a game is reached through that game, but not through its own export.
    if (copy && !record.isAnalysis())
        writer.remove(copy->first);
    report.ids.push_back(writer.add(record, key, Source::Imported));
    ++report.added;
}

} // namespace

void ImportReport::add(const ImportReport& other) {
    added += other.added;
    known += other.known;
    unreadable += other.unreadable;
    faults.insert(faults.end(), other.faults.begin(), other.faults.end());
    warnings.insert(warnings.end(), other.warnings.begin(), other.warnings.end());
    misfits.insert(misfits.end(), other.misfits.begin(), other.misfits.end());
    ids.insert(ids.end(), other.ids.begin(), other.ids.end());
    sortIds(ids);
    if (firstGame.empty())
        firstGame = other.firstGame;
}

Result<ImportReport> importGames(Database& database, const QByteArray& content,
                                 const ImportRequest& request) {
    GameWriter writer(database, patienceToImport, request.stop);
    ImportReport report;
    const Status found = findGames(content, request, [&](const FoundGame& game) {
        importGame(writer, game.read(), report);
        return static_cast<bool>(database.status());
    });
    if (!found && !request.stop.stop_requested()) {
        database.run("ROLLBACK");
        return found.error();
    }
    if (const Status written = writer.commit(); !written)
        return written.error();
    sortIds(report.ids);
    return report;
}

Result<Record> readGame(Database& database, const QString& dataFolder, GameId id,
                        const GameList& games) {
    const QByteArray text =
        database.value("SELECT text FROM records WHERE game = ?", {id}).toByteArray();
    if (!text.isEmpty())
        return parseRecord(text.toStdString(), games);
    const QString file = database.value("SELECT name FROM files WHERE game = ?", {id}).toString();
    if (!database.status())
        return database.status().error();
    if (file.isEmpty())
        return phrase("Library", "That game is no longer in the library.");
    return readRecord(QDir(dataFolder).filePath(file), games);
}

Status removeAllGames(Database& database) {
    database.begin(patienceToImport);
    for (const char* statement :
         {"DELETE FROM games", "DELETE FROM records", "DELETE FROM files", "DELETE FROM positions",
          "DELETE FROM players", "DELETE FROM rule_sets"})
        database.run(statement);
    if (database.commit())
        database.run("VACUUM");
    return database.status();
}

} // namespace quadrille::library
