#include "app/cli/command.h"
#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/naval/notation.h"
#include "core/naval/solitaire/generator.h"
#include "core/naval/solitaire/solver.h"

#include <iostream>
#include <set>

namespace quadrille::cli {

ExitStatus solveBimaru(const Call& call) {
    using namespace naval::solitaire;
    ExitStatus status = ExitStatus::Success;
    for (std::string line; std::getline(call.console.in, line);) {
        if (trimmed(line).empty())
            continue;
        const auto puzzle = parsePuzzle(line);
        if (!puzzle) {
            call.console.out << "illegal\t" << puzzle.error().english() << '\n';
            status = ExitStatus::BadInput;
        } else if (const std::vector<Area> found = solve(*puzzle); found.empty()) {
            call.console.out << "none\n";
        } else {
            call.console.out << (found.size() == 1 ? "one\t" : "several\t")
                             << naval::formatFleet(shipsIn(found.front()), " ") << '\n';
        }
    }
    return status;
}

ExitStatus makeBimaru(const Call& call) {
    using namespace naval::solitaire;
    Random random(call.seed);
    for (std::set<std::string> made; std::ssize(made) < call.count;)
        if (const auto [line, isNew] =
                made.insert(formatPuzzle(*generate({call.size, call.grade, random.next()})));
            isNew)
            call.console.out << *line << '\n';
    return ExitStatus::Success;
}

} // namespace quadrille::cli
