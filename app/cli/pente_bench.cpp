#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "core/lines/engine/openings.h"
#include "core/lines/engine/search.h"

#include <ostream>

namespace quadrille::cli {

// Each search runs to a fixed depth, so any change to the search or the weights shows in the nodes.
ExitStatus benchPente(const Call& call) {
    using namespace lines::engine;
    constexpr int openings = 6;
    constexpr int movesEach = 8;
    Random random(1);
    Progress progress(call.console.err, "openings", openings);
    std::int64_t nodes = 0;
    std::chrono::duration<double> time{};
    for (int opening = 0; opening < openings; ++opening, progress.advance()) {
        lines::State state = balancedOpening({}, random);
        for (int move = 0; move < movesEach && state.outcome == ColourOutcome::Undecided; ++move) {
            const auto started = Clock::now();
            const SearchResult result =
                search(state, {.limits = {.nodes = 1'000'000, .depth = 11}});
            time += Clock::now() - started;
            nodes += result.nodes;
            state = *play(state, result.move());
        }
    }
    call.console.out << "pente: "
                     << static_cast<std::int64_t>(static_cast<double>(nodes) / time.count())
                     << " nodes/s on one thread, in " << time.count() << " s\nsignature: " << nodes
                     << " nodes\n";
    return ExitStatus::Success;
}

} // namespace quadrille::cli
