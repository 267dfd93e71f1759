#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/play/files.h"

#include <ostream>

namespace quadrille::cli {

ExitStatus runShow(const Call& call) {
    const GameList games = gameKinds();
    Progress progress(call.console.err, "files", std::ssize(call.files));
    ExitStatus status = ExitStatus::Success;
    for (const std::string& file : call.files) {
        if (const auto record = readRecord(QString::fromStdString(file), games)) {
            const Match& match = record->match;
            call.console.out << match.kind().id << '\t' << match.options().at(rulesKey) << '\t'
                             << join(match.moves(), " ") << '\t' << scoreOf(match.outcome())
                             << '\n';
        } else {
            call.console.err << file << ": " << record.error().english() << '\n';
            status = ExitStatus::BadInput;
        }
        progress.advance();
    }
    return status;
}

} // namespace quadrille::cli
