#include "app/cli/move_lists.h"

#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"

#include <istream>
#include <ostream>

namespace quadrille::cli {
namespace {

Result<PositionPtr> replayLine(const CliGame& game, PositionPtr position, std::string_view line) {
    for (int number = 0; const std::string_view word : words(line)) {
        ++number;
        const auto next = position->outcome() == Outcome::Undecided
                              ? game.playListed(*position, word)
                              : gameIsOver();
        if (!next)
            return Text::verbatim("move " + std::to_string(number) + ": " + next.error().english());
        position = *next;
    }
    return position;
}

} // namespace

ExitStatus describeGames(const Call& call,
                         const std::function<std::string(const Position&)>& describe,
                         bool inParagraphs) {
    const PositionPtr start =
        GameTree::start(*call.game->kind, call.options)->positionAt(NodeId::Root);
    const auto& [in, out, err] = call.console;
    Progress progress(err, "games");
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(in, line); progress.advance()) {
        if (const auto position = replayLine(*call.game, start, line)) {
            out << describe(**position) << '\n';
        } else {
            out << "illegal\t" << position.error().english() << (inParagraphs ? "\n\n" : "\n");
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

} // namespace quadrille::cli
