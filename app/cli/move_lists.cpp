#include "app/cli/move_lists.h"

#include "app/cli/games.h"
#include "app/cli/progress.h"
#include "core/base/strings.h"
#include "core/lines/records/stones.h"

#include <istream>
#include <ostream>

namespace quadrille::cli {
namespace {

Result<lines::State> replayLine(const lines::Rules& rules, std::string_view line) {
    lines::State state{rules};
    for (int number = 0; const std::string_view word : words(line)) {
        ++number;
        const auto point = parseMove(rules, word);
        auto next = point ? play(state, *point) : point.error();
        if (equalsIgnoringCase(word, passMove))
            next = pass(state);
        const bool isOver = state.outcome != ColourOutcome::Undecided;
        if (isOver || !next)
            return Text::verbatim("move " + std::to_string(number) + ": " +
                                  (isOver ? gameIsOver() : next.error()).english());
        state = std::move(*next);
    }
    return state;
}

} // namespace

ExitStatus describeGames(const Call& call,
                         const std::function<std::string(const lines::State&)>& describe,
                         bool inParagraphs) {
    const lines::Rules rules =
        lines::boardOf(*GameTree::start(*call.game->kind, call.options)).rules;
    const auto& [in, out, err] = call.console;
    Progress progress(err, "games");
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(in, line); progress.advance()) {
        if (const auto state = replayLine(rules, line)) {
            out << describe(*state) << '\n';
        } else {
            out << "illegal\t" << state.error().english() << (inParagraphs ? "\n\n" : "\n");
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

} // namespace quadrille::cli
