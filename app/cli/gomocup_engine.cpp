#include "app/cli/games.h"
#include "core/base/strings.h"
#include "core/lines/gomocup/server.h"
#include "core/morpion/game.h"
#include "core/morpion/ultimate/game.h"
#include "core/morpion/ultimate/protocol.h"
#include "core/pente/game.h"

namespace quadrille::cli {
namespace {

/// Without --rules, a board gets the first of the game's rule sets that fits it.
template <Game G>
ExitStatus serveGomocup(const Call& call) {
    std::vector<lines::Rules> offered;
    std::vector<std::string> sizes;
    for (const Choice& ruleSet : call.game->kind->options.front().choices) {
        OptionValues options = call.options;
        options.try_emplace(rulesKey, ruleSet.id);
        offered.push_back(*G::rules(*completeOptions(call.game->kind->options, options)));
        if (const std::string size = std::to_string(offered.back().board.rows);
            std::ranges::count(sizes, size) == 0)
            sizes.push_back(size);
    }
    const bool followsInfoRule = !call.options.contains(rulesKey) && !offered.front().hasCaptures();
    const auto rulesFor = [&](Size board,
                              lines::Overlines overlines) -> std::optional<lines::Rules> {
        for (lines::Rules rules : offered)
            if (rules.board == board) {
                rules.overlines = followsInfoRule && rules.rowToWin == lines::lineToWin
                                      ? overlines
                                      : rules.overlines;
                return rules;
            }
        return std::nullopt;
    };
    for (const auto& [choice, strategy] : G::levels())
        if (choice.id == call.levels.front())
            lines::gomocup::serve(call.console.in, call.console.out,
                                  {rulesFor, join(sizes, " or "), followsInfoRule, strategy,
                                   call.seed, call.budget.threads});
    return ExitStatus::Success;
}

} // namespace

ExitStatus serveMorpion(const Call& call) {
    return serveGomocup<morpion::Morpion>(call);
}

ExitStatus serveUltimate(const Call& call) {
    for (const auto& [choice, strategy] : ultimate::Ultimate::levels())
        if (choice.id == call.levels.front())
            ultimate::serve(call.console.in, call.console.out, strategy, call.seed);
    return ExitStatus::Success;
}

ExitStatus servePente(const Call& call) {
    return serveGomocup<pente::Pente>(call);
}

} // namespace quadrille::cli
