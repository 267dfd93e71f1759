#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/base/match.h"
#include "core/base/strings.h"
#include "core/pente/game.h"

#include <iostream>

namespace quadrille::cli {
namespace {

using pente::Pente;

Result<pente::State> replayLine(const pente::Rules& rules, std::string_view line) {
    pente::State state{rules};
    for (const std::string_view word : words(line)) {
        const auto point = Pente::parse(rules, word);
        auto next = point ? Pente::play(state, *point) : point.error();
        const bool isOver = state.outcome != Outcome::Undecided;
        if (isOver || !next)
            return Text::verbatim("move " + std::to_string(state.moves.size() + 1) + ": " +
                                  (isOver ? gameIsOver() : next.error()).english());
        state = std::move(*next);
    }
    return state;
}

} // namespace

ExitStatus replayPente(const Call& call) {
    const pente::Rules rules = *Pente::rules(*completeOptions(pente::kind().options, call.options));
    const auto& [in, out, err] = call.console;
    Progress progress(err, "games");
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(in, line); progress.advance()) {
        const auto state = replayLine(rules, line);
        if (!state) {
            out << "illegal\t" << state.error().english() << '\n';
            status = ExitStatus::BadInput;
            continue;
        }
        std::vector<std::string> moves;
        for (const Cell move : state->moves)
            moves.push_back(Pente::format(rules, move));
        out << join(moves, " ") << '\t' << scoreOf(state->outcome) << '\t' << state->captured.first
            << '\t' << state->captured.second << '\t'
            << rules.board.area() - state->stones.count(std::nullopt) << '\n';
    }
    return status;
}

} // namespace quadrille::cli
