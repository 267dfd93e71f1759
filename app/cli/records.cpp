#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/game/review.h"
#include "core/import/record_import.h"
#include "core/storage/files.h"

#include <QString>

#include <ostream>

// The commands that read records.

namespace quadrille::cli {
namespace {

ExitStatus reportError(const Call& call, const std::string& file, const Text& reason) {
    call.console.err << file << ": " << reason.english() << '\n';
    return ExitStatus::BadInput;
}

Status findGamesInFile(const std::string& file, const GameVisitor& visit) {
    const auto content = readFile(QString::fromStdString(file));
    return content ? findGames(*content, {gameKinds()}, visit) : content.error();
}

void print(std::ostream& out, const GameTree& tree) {
    const auto [nodes, score] = listMoves(tree);
    out << tree.kind().id << '\t' << tree.options().at(rulesKey) << '\t';
    std::vector<std::string> moves;
    if (!tree.setUp().empty())
        moves.emplace_back("setup");
    for (const NodeId node : nodes)
        moves.push_back(tree.node(node).move);
    out << join(moves, " ") << '\t' << score << '\n';
}

} // namespace

ExitStatus runShow(const Call& call) {
    Progress progress(call.console.err, "games");
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : call.files) {
        const Status found = findGamesInFile(file, [&](const FoundGame& game) {
            const ReadResult read = game.read();
            if (read.warning)
                call.console.err << file << ": " << read.warning->english() << '\n';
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
    const Status found = findGamesInFile(file, [&](FoundGame game) {
        games.push_back(std::move(game));
        return games.size() < 2;
    });
    if (!found || games.size() > 1)
        return reportError(call, file,
                           found ? Text::verbatim("It holds several games, and review takes one.")
                                 : found.error());
    const auto [record, fault, warning, letterings] = games.front().read();
    if (fault)
        return reportError(call, file, *fault);

    Progress progress(call.console.err, "parts of the review", 100);
    const Review review =
        reviewOf(record->tree, {.report = [&progress, parts = 0](double done) mutable {
                     for (; parts < static_cast<int>(100 * done); ++parts)
                         progress.advance();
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
