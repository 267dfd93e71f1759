#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/formats/foreign/variant_chooser.h"
#include "core/formats/record_text.h"
#include "core/game/review.h"
#include "core/storage/files.h"

#include <QRegularExpression>

#include <ostream>
#include <set>

// The commands that read records.

namespace quadrille::cli {
namespace {

/// Text that is not in its charset is reported at once, and sets `status`.
Status findGamesInFile(const Call& call, const std::string& file, ExitStatus& status,
                       const GameVisitor& visit) {
    const auto content = readFile(QString::fromStdString(file));
    const auto onMisfit = [&](const Misfit& misfit) { status = reportMisfit(call, file, misfit); };
    return content ? findGames(*content, {{gameKinds()}, {call.encoding}, onMisfit}, visit)
                   : content.error();
}

Result<Export> convert(const Record& record, const std::string& format) {
    if (format == "qgame")
        return Export{formatRecord(record)};
    for (const FileFormat& file : exportFormatsOf(record.tree))
        if (equalsIgnoringCase(file.name, format))
            return file.write(record);
    return Text::verbatim(upperCase(format) + " cannot hold a game of " + record.tree.kind().id +
                          " under the rules " + record.tree.options().at(rulesKey) + '.');
}

void print(std::ostream& out, const GameTree& tree) {
    const auto [nodes, score] = listMoves(tree);
    out << cliGameOf(tree.kind()).name << '\t' << tree.options().at(rulesKey) << '\t';
    std::vector<std::string> moves;
    if (!tree.setUp().empty())
        moves.emplace_back("setup");
    for (const NodeId node : nodes)
        moves.push_back(tree.node(node).move);
    out << join(moves, " ") << '\t' << score << '\n';
}

} // namespace

void tell(const Call& call, const std::string& file, const Text& message) {
    // A message may quote the file, which must not drive the terminal.
    static const QRegularExpression control(R"([\p{Cc}\p{Cf}])");
    call.console.err
        << file << ": "
        << QString::fromStdString(message.english()).replace(control, "?").toStdString() << '\n';
}

ExitStatus reportError(const Call& call, const std::string& file, const Text& reason) {
    tell(call, file, reason);
    return ExitStatus::BadInput;
}

ExitStatus reportMisfit(const Call& call, const std::string& file, const Misfit& misfit) {
    return reportError(
        call, file,
        Text::verbatim(inZipEntry(misfit.entry, misfit.reason).english() +
                       (call.encoding.empty()
                            ? " Name its charset with --encoding, as in --encoding windows-1252."
                            : " Try another --encoding. With latin1, any byte will do.")));
}

ExitStatus runConvert(const Call& call) {
    const std::string& file = call.files.front();
    Progress progress(call.console.err, "games");
    ExitStatus status = ExitStatus::Success;
    std::set<std::string> told;
    const auto tellOnce = [&](const Text& loss) {
        if (told.insert(loss.english()).second)
            tell(call, file, loss);
    };
    bool isFirst = true;
    const Status found = findGamesInFile(call, file, status, [&](const FoundGame& game) {
        const ReadResult read = game.read();
        const Result<Export> written =
            read.fault ? *read.fault : convert(*read.record, call.format);
        if (read.warning)
            tellOnce(*read.warning);
        if (written) {
            call.console.out << (std::exchange(isFirst, false) || call.format != "pgn" ? ""
                                                                                       : "\r\n")
                             << written->text;
            std::ranges::for_each(written->losses, tellOnce);
            std::ranges::for_each(written->minorLosses, tellOnce);
        } else {
            status = reportError(call, file, written.error());
        }
        progress.advance();
        return true;
    });
    return found ? status : reportError(call, file, found.error());
}

ExitStatus runShow(const Call& call) {
    Progress progress(call.console.err, "games");
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : call.files) {
        const Status found = findGamesInFile(call, file, status, [&](const FoundGame& game) {
            const ReadResult read = game.read();
            if (read.warning)
                tell(call, file, *read.warning);
            if (read.fault)
                status = reportError(call, file, *read.fault);
            else
                print(call.console.out, read.record->tree);
            progress.advance();
            return true;
        });
        if (!found)
            status = reportError(call, file, found.error());
    }
    return status;
}

ExitStatus runReview(const Call& call) {
    const std::string& file = call.files.front();
    std::vector<FoundGame> games;
    ExitStatus status = ExitStatus::Success;
    const Status found = findGamesInFile(call, file, status, [&](FoundGame game) {
        games.push_back(std::move(game));
        return games.size() < 2;
    });
    if (!found || games.size() > 1)
        return reportError(call, file,
                           found ? Text::verbatim("It holds several games, and review takes one.")
                                 : found.error());
    if (status != ExitStatus::Success)
        return status;
    const auto [record, fault, warning] = games.front().read();
    if (fault)
        return reportError(call, file, *fault);

    Progress progress(call.console.err, "parts of the review", 100);
    const Review review = reviewOf(record->tree, {.report = [&](double done) {
                                       progress.advanceTo(static_cast<int>(100 * done));
                                   }});
    for (int number = 0; const NodeId id : listMoves(record->tree).nodes) {
        const Node& node = record->tree.node(id);
        const Judgement& judged = review.moves[node.ply - 1];
        call.console.out << ++number << '\t' << node.move << '\t' << idOf(judged.verdict) << '\t'
                         << judged.best << '\n';
    }
    return ExitStatus::Success;
}

} // namespace quadrille::cli
