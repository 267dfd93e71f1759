#include "core/library/importing.h"

#include "core/formats/record_text.h"
#include "core/game/scorekeeper.h"
#include "core/library/batch.h"
#include "core/storage/files.h"

namespace quadrille::library {
namespace {

constexpr std::size_t maxRemarksOfASource = 20;
/// The rest of an import's time goes on the index.
constexpr double shareOfReading = 0.45;

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// A game as it will be stored, or its fault.
struct Copy {
    std::optional<Text> fault;
    std::optional<Text> warning = {};
    std::string game = {};
    QByteArray text = {};
};

Copy copyOf(const FoundGame& game) {
    auto [record, fault, warning] = game.read();
    if (fault)
        return {fault};
    Scorekeeper(*record).noteImport();
    return {{}, warning, record->tree.kind().id, QByteArray::fromStdString(formatRecord(*record))};
}

/// The report has the id of each copy, and does not yet count the games.
Result<ImportReport> addCopies(GameAppender& file, const ImportSource& source,
                               const FindRequest& request) {
    const auto content = source.path.isEmpty() ? source.content : readFile(source.path);
    if (!content)
        return content.error();
    ImportReport report;
    const auto note = [&](std::vector<Remark>& remarks, const std::optional<Text>& text) {
        if (text && remarks.size() < maxRemarksOfASource)
            remarks.push_back({source.name, *text});
    };
    const auto keepMisfit = [&](Misfit misfit) {
        report.misfits.emplace_back(source.name, std::move(misfit));
    };
    Batch<FoundGame, Copy> batch(copyOf, [&](const Copy& copy) {
        note(report.faults, copy.fault);
        note(report.warnings, copy.warning);
        report.unreadable += copy.fault ? 1 : 0;
        if (report.firstGame.empty())
            report.firstGame = copy.game;
        if (!copy.fault)
            report.ids.push_back(static_cast<GameId>(file.add(copy.text) + 1));
    });
    const Status found =
        findGames(*content, {request, source.charset, keepMisfit}, [&](FoundGame game) {
            batch.add(std::move(game));
            return static_cast<bool>(file.status());
        });
    batch.flush();
    return found ? Result<ImportReport>(std::move(report)) : found.error();
}

int countGames(const Snapshot& snapshot) {
    return static_cast<int>(snapshot.catalogue.entries().size());
}

/// Turns the ids of the copies into those of their games.
void tally(ImportReport& report, const Snapshot& now, int gamesBefore) {
    const auto copies = static_cast<int>(report.ids.size());
    for (GameId& id : report.ids)
        if (const Entry* entry = now.catalogue.find(id))
            id = entry->id;
    std::ranges::sort(report.ids);
    report.ids.erase(std::ranges::unique(report.ids).begin(), report.ids.end());
    report.added = std::clamp(countGames(now) - gamesBefore, 0, copies);
    report.known = copies - report.added;
}

} // namespace

void ImportReport::add(const ImportReport& other) {
    added += other.added;
    known += other.known;
    unreadable += other.unreadable;
    append(faults, other.faults);
    append(warnings, other.warnings);
    append(refusals, other.refusals);
    append(misfits, other.misfits);
    append(ids, other.ids);
    if (firstGame.empty())
        firstGame = other.firstGame;
}

Result<ImportReport> importGames(Library& library, const std::vector<ImportSource>& sources,
                                 const ImportControl& control) {
    int gamesBefore = 0;
    if (const auto before = library.snapshot({.stop = control.stop}))
        gamesBefore = countGames(**before);
    ImportReport total;
    const auto addSources = [&](GameAppender& file) {
        for (double index = 0; const ImportSource& source : sources) {
            const auto tell = [&, before = index++](double done) {
                control.report(shareOfReading * (before + done) /
                               static_cast<double>(sources.size()));
            };
            const std::size_t count = file.count();
            const auto report =
                addCopies(file, source, {library.games(), source.preferred, control.cancel, tell});
            if (!report || control.cancel.stop_requested())
                file.keepOnly(count);
            if (control.cancel.stop_requested() || !file.status())
                break;
            total.add(report ? *report : ImportReport{.refusals = {{source.name, report.error()}}});
        }
    };
    if (const Status saved = library.append(addSources, control.stop); !saved)
        return saved.error();
    const auto now = library.snapshot({.stop = control.stop, .report = [&](double done) {
                                           control.report(std::lerp(shareOfReading, 1.0, done));
                                       }});
    if (!now)
        return now.error();
    tally(total, **now, gamesBefore);
    return total;
}

} // namespace quadrille::library
