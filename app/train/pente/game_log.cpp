#include "app/train/pente/game_log.h"

#include "core/base/strings.h"
#include "core/pente/game.h"

namespace quadrille::train {

using pente::Pente;

std::string formatGame(const LoggedGame& game) {
    std::string line;
    for (const auto& [point, score] : game.moves)
        line += Pente::format({}, point) + (score ? ':' + std::to_string(*score) : "") + ' ';
    return line.append(scoreOf(game.outcome));
}

Result<LoggedGame> parseGame(std::string_view line) {
    LoggedGame game;
    pente::State state;
    for (const std::string_view word : words(line)) {
        if (state.outcome != Outcome::Undecided) {
            game.outcome = state.outcome;
            return game;
        }
        const auto [name, score] = splitOnce(word, ':');
        const auto point = Pente::parse({}, name);
        auto next = point ? pente::play(state, *point) : point.error();
        if (!next)
            return next.error();
        state = std::move(*next);
        game.moves.push_back({*point, parseNumber<short>(score)});
    }
    return Text::verbatim("The game is unfinished.");
}

} // namespace quadrille::train
