#include "app/train/lines/game_log.h"

#include "core/base/strings.h"

namespace quadrille::train {

std::string formatGame(const LoggedGame& game) {
    std::string line;
    for (const auto& [played, score, best] : game.moves) {
        line += formatMove(game.rules, played);
        if (score)
            line += ':' + std::to_string(*score);
        if (best != played)
            line += ':' + formatMove(game.rules, best);
        line += ' ';
    }
    return line.append(scoreOf(game.outcome));
}

Result<LoggedGame> parseGame(const lines::Rules& rules, std::string_view line) {
    LoggedGame game{rules, {}};
    lines::State state{rules};
    for (const std::string_view word : words(line)) {
        for (const ColourOutcome outcome :
             {ColourOutcome::FirstWins, ColourOutcome::SecondWins, ColourOutcome::Draw})
            if (word == scoreOf(outcome)) {
                game.outcome = outcome;
                return game;
            }
        const std::vector<std::string_view> fields = split(word, ':');
        const auto played = parseMove(rules, fields.front());
        const auto best = fields.size() > 2 ? parseMove(rules, fields[2]) : played;
        auto next = played ? lines::play(state, *played) : played.error();
        if (!next || !best)
            return next ? best.error() : next.error();
        state = std::move(*next);
        game.moves.push_back(
            {*played, fields.size() > 1 ? parseNumber<short>(fields[1]) : std::nullopt, *best});
    }
    return Text::verbatim("The game has no result.");
}

} // namespace quadrille::train
