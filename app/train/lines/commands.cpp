#include "app/train/lines/commands.h"

#include "app/train/games.h"
#include "app/train/lines/audits.h"
#include "app/train/lines/book_builder.h"
#include "app/train/lines/examples.h"
#include "app/train/lines/self_play.h"
#include "app/train/lines/tuning.h"
#include "core/base/strings.h"
#include "core/lines/engine/openings.h"

#include <fstream>
#include <iostream>

namespace quadrille::train {
namespace {

/// A test that has not ended by then shows too small a difference to matter.
constexpr int longestTest = 6000;

struct Setting {
    GameTree empty;
    lines::Rules rules;
    std::vector<Player> players;
};

/// Reads the rules, and that many players after them.
Result<Setting> readSetting(const Operands& operands, std::size_t players = 0, int nodes = 0) {
    const auto tree = startGame(operands.names.front());
    if (!tree || !takesTheLinesEngine(*tree))
        return Text::verbatim("The engine plays no rules called " +
                              excerpt(operands.names.front()) + ".");
    Setting setting{*tree, tree->position().view<lines::State>(Seat::First).rules, {}};
    for (const std::string& text : std::span(operands.names).subspan(1, players)) {
        auto player = Player::parse(text, setting.rules, nodes);
        if (!player)
            return player.error();
        setting.players.push_back(std::move(*player));
    }
    return setting;
}

Status printScore(const Operands& operands, int games,
                  const std::function<bool(const Score&)>& goOn) {
    const auto setting = readSetting(operands, 2, operands.numbers[1]);
    const auto score = setting
                           ? playSeries(seriesBetween(setting->players[0], setting->players[1],
                                                      setting->empty, games, operands.numbers[2]),
                                        goOn)
                           : setting.error();
    if (!score)
        return score.error();
    std::cout << score->describe() << '\n';
    return success;
}

Result<BookBuilder> readBookLog(const Result<Setting>& setting) {
    if (!setting)
        return setting.error();
    BookBuilder builder(setting->rules);
    for (std::string line; std::getline(std::cin, line);)
        if (const Status read = builder.read(line); !read)
            return read.error();
    return builder;
}

} // namespace

Status playGames(const Operands& operands) {
    const auto setting = readSetting(operands, 1, operands.numbers[1]);
    if (!setting)
        return setting.error();
    Random random(Random(operands.numbers[2]).next());
    for (int game = 0; game < operands.numbers[0]; ++game)
        std::cout << formatGame(playItself(setting->rules, setting->players[0], random)) + '\n'
                  << std::flush;
    return success;
}

Status writeExamples(const Operands& operands) {
    const auto setting = readSetting(operands);
    if (!setting)
        return setting.error();
    std::ofstream out(operands.names[1], std::ios::binary);
    int number = 1;
    for (std::string line; out && std::getline(std::cin, line); ++number) {
        if (const auto game = parseGame(setting->rules, line))
            for (const Example& example : examplesOf(*game))
                writeExample(example, out);
        else
            std::cerr << "Line " << number << " is skipped. " << game.error().english() << '\n';
    }
    return out.flush() ? success
                       : Status(Text::verbatim(operands.names[1] + " cannot be written."));
}

Status playMatch(const Operands& operands) {
    return printScore(operands, operands.numbers[0], [](const Score&) { return true; });
}

Status testChange(const Operands& operands) {
    const SequentialTest test{1.0 * operands.numbers[0]};
    std::optional<bool> verdict;
    Status played = printScore(operands, longestTest, [&](const Score& score) {
        if (score.games() % 200 == 0)
            std::cerr << score.describe() << '\n';
        verdict = test.verdict(score);
        return !verdict;
    });
    if (played)
        std::cout << (verdict.value_or(false) ? "Accepted\n" : "Not accepted\n");
    return played;
}

Status tuneSearch(const Operands& operands) {
    const auto setting = readSetting(operands, 1, operands.numbers[1]);
    if (!setting)
        return setting.error();
    Random random(operands.numbers[2]);
    tune(setting->players[0], setting->rules, operands.numbers[0], random, std::cout, std::cerr);
    return success;
}

Status growBook(const Operands& operands) {
    const auto setting = readSetting(operands, 1, operands.numbers[1]);
    auto builder = readBookLog(setting);
    if (!builder)
        return builder.error();
    Random random(operands.numbers[2]);
    // Under both sets of rules, the second colour has the harder task.
    for (int line = 0; line < operands.numbers[0]; ++line)
        builder->grow(line % 16 == 0 ? Colour::First : Colour::Second, setting->players[0], random,
                      std::cout);
    return success;
}

Status printBook(const Operands& operands) {
    auto builder = readBookLog(readSetting(operands));
    if (!builder)
        return builder.error();
    builder->write(std::cout);
    return success;
}

Status checkClaims(const Operands& operands) {
    const auto setting = readSetting(operands, 1, operands.numbers[1]);
    if (!setting)
        return setting.error();
    Random random(operands.numbers[2]);
    auditWins(setting->rules, setting->players[0], operands.numbers[0], random, std::cout);
    return success;
}

Status checkVerdicts(const Operands& operands) {
    const auto setting = readSetting(operands);
    return setting ? auditVerdicts(setting->empty, std::cin, std::cout) : setting.error();
}

Status printOpenings(const Operands& operands) {
    const auto setting = readSetting(operands, 1, operands.numbers[1]);
    if (!setting)
        return setting.error();
    const Player& judge = setting->players[0];
    Random random(operands.numbers[2]);
    for (int left = operands.numbers[0]; left > 0;) {
        const lines::State state =
            lines::engine::balancedOpening(setting->rules, random, judge.network.get());
        if (std::abs(lines::engine::search(state, judge.request()).score()) >
            lines::engine::scoreScale / 3)
            continue;
        for (const Cell move : state.moves)
            std::cout << formatMove(state.rules, move) << (move == state.moves.back() ? '\n' : ' ');
        --left;
    }
    return success;
}

} // namespace quadrille::train
