#include "core/base/review.h"

#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/play/files.h"

#include <ostream>

namespace quadrille::cli {

ExitStatus runReview(const Call& call) {
    const std::string& file = call.files.front();
    const auto record = readRecord(QString::fromStdString(file), gameKinds());
    if (!record) {
        call.console.err << file << ": " << record.error().english() << '\n';
        return ExitStatus::BadInput;
    }
    Progress progress(call.console.err, "parts of the review", 100);
    const Review review =
        reviewOf(record->match, {.report = [&progress, parts = 0](double done) mutable {
                     for (; parts < static_cast<int>(100 * done); ++parts)
                         progress.advance();
                 }});
    for (std::size_t index = 0; index < review.moves.size(); ++index)
        call.console.out << index + 1 << '\t' << record->match.steps()[index].move << '\t'
                         << idOf(review.moves[index].verdict) << '\t' << review.moves[index].best
                         << '\n';
    return ExitStatus::Success;
}

} // namespace quadrille::cli
