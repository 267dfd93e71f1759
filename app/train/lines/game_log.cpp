#include "app/train/lines/game_log.h"

#include "core/base/strings.h"

namespace quadrille::train {

std::string formatGame(const LoggedGame& game) {
    std::string line;
    for (const auto& [point, score] : game.moves)
        line += formatMove(game.rules, point) + (score ? ':' + std::to_string(*score) : "") + ' ';
    return line.append(scoreOf(game.outcome));
}

Result<LoggedGame> parseGame(const lines::Rules& rules, std::string_view line) {
    LoggedGame game{rules, {}};
    lines::State state{rules};
    for (const std::string_view word : words(line)) {
        if (state.outcome != ColourOutcome::Undecided) {
            game.outcome = state.outcome;
            return game;
        }
        const auto [name, score] = splitOnce(word, ':');
        const auto point = parseMove(rules, name);
        auto next = point ? lines::play(state, *point) : point.error();
        if (!next)
            return next.error();
        state = std::move(*next);
        game.moves.push_back({*point, parseNumber<short>(score)});
    }
    return Text::verbatim("The game is unfinished.");
}

} // namespace quadrille::train
