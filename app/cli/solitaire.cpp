#include "app/cli/command.h"
#include "core/morpion/solitaire/notation.h"
#include "core/morpion/solitaire/search.h"

#include <iostream>

namespace quadrille::cli {

ExitStatus replaySolitaire(const Call& call) {
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(call.console.in, line);) {
        if (const auto sheet = parseGame(call.solitaireLines, line)) {
            call.console.out << sheet->played().size() << '\t' << sheet->possible().size() << '\n';
        } else {
            call.console.out << "illegal\t" << sheet.error().english() << '\n';
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

ExitStatus searchSolitaire(const Call& call) {
    const auto deadline =
        std::chrono::steady_clock::now() + call.budget.time.value_or(defaultThinkingTime);
    const morpion::solitaire::Sheet empty(call.solitaireLines);
    call.console.out << formatMoves(longestGame(empty, {.deadline = deadline}, call.seed)) << '\n';
    return ExitStatus::Success;
}

} // namespace quadrille::cli
