#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/review.h"
#include "core/play/finding.h"

#include <QString>

#include <ostream>

// The commands that read records.

namespace quadrille::cli {
namespace {

ExitStatus complain(const Call& call, const std::string& file, const Text& reason) {
    call.console.err << file << ": " << reason.english() << '\n';
    return ExitStatus::BadInput;
}

void print(std::ostream& out, const Match& match) {
    const auto [steps, outcome] = listMoves(match);
    out << match.kind().id << '\t' << match.options().at(rulesKey) << '\t';
    for (const char* gap = ""; const std::size_t step : steps)
        out << std::exchange(gap, " ") << match.steps()[step].move;
    out << '\t' << scoreOf(outcome) << '\n';
}

} // namespace

ExitStatus runShow(const Call& call) {
    Progress progress(call.console.err, "games");
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : call.files) {
        const auto finds = findGamesInFile(QString::fromStdString(file), gameKinds());
        if (!finds) {
            status = complain(call, file, finds.error());
            continue;
        }
        for (const Find& find : *finds) {
            if (const auto [record, fault] = find.read(); fault)
                status = complain(call, file, *fault);
            else
                print(call.console.out, record->match);
            progress.advance();
        }
    }
    return status;
}

ExitStatus runReview(const Call& call) {
    const std::string& file = call.files.front();
    const auto finds = findGamesInFile(QString::fromStdString(file), gameKinds());
    if (!finds || finds->size() > 1)
        return complain(call, file,
                        finds ? Text::verbatim("It holds several games, and review takes one.")
                              : finds.error());
    const auto [record, fault] = finds->front().read();
    if (fault)
        return complain(call, file, *fault);

    Progress progress(call.console.err, "parts of the review", 100);
    const Review review =
        reviewOf(record->match, {.report = [&progress, parts = 0](double done) mutable {
                     for (; parts < static_cast<int>(100 * done); ++parts)
                         progress.advance();
                 }});
    for (int number = 0; const std::size_t step : listMoves(record->match).steps)
        call.console.out << ++number << '\t' << record->match.steps()[step].move << '\t'
                         << idOf(review.moves[step].verdict) << '\t' << review.moves[step].best
                         << '\n';
    return ExitStatus::Success;
}

} // namespace quadrille::cli
