#include "app/train/ultimate/commands.h"

#include "app/train/puzzles/grading.h"
#include "app/train/ultimate/self_play.h"
#include "core/morpion/ultimate/game.h"
#include "core/morpion/ultimate/puzzles.h"
#include "core/storage/files.h"

#include <fstream>
#include <iostream>

namespace quadrille::train::ultimate {
namespace {

using namespace quadrille::ultimate;

Result<std::shared_ptr<const engine::Network>> readNetwork(const std::string& name) {
    if (name == "-" || name == "blank")
        return std::make_shared<const engine::Network>(name == "-" ? engine::Network::standard()
                                                                   : engine::Network{});
    const auto bytes = readFile(QString::fromStdString(name));
    return bytes ? engine::Network::parse(bytes->toStdString()) : bytes.error();
}

/// The first position of a game between two middling levels that holds a puzzle of that length. For
/// a defence, that is 0.
std::optional<Puzzle> minePuzzle(int length, Random& random) {
    const std::array<std::string, 4> levels{"pupil", "apprentice", "amateur", "regular"};
    const PerSeat<std::string> players{random.pick(levels), random.pick(levels)};
    for (GameTree game = *GameTree::start(kind()); !game.isOver();) {
        const auto puzzle = game.ply() < 20 ? std::nullopt : puzzleAt(stateOf(game));
        if (puzzle && (puzzle->theme == "defence" ? 0 : puzzle->winsIn) == length)
            return puzzle;
        std::ignore = game.play(kind().strategies.at(players[game.position().toMove()])(
            game.position(), {random.next()}));
    }
    return std::nullopt;
}

} // namespace

Status playGames(const Operands& operands) {
    const auto network = readNetwork(operands.names.front());
    if (!network)
        return network.error();
    engine::Engine player(std::size_t{1} << 20U, **network);
    Random random(Random(operands.numbers[2]).next());
    for (int game = 0; game < operands.numbers[0]; ++game)
        std::cout << playItself(player, operands.numbers[1], random) + '\n' << std::flush;
    return success;
}

Status writeExamples(const Operands& operands) {
    std::ofstream out(operands.names.front(), std::ios::binary);
    Random random(Random::freshSeed());
    int number = 1;
    for (std::string line; out && std::getline(std::cin, line); ++number)
        if (const Status written = writeExamplesOf(line, random, out); !written)
            std::cerr << "Line " << number << " is skipped. " << written.error().english() << '\n';
    return out.flush() ? success
                       : Status(Text::verbatim(operands.names.front() + " cannot be written."));
}

Status minePuzzles(const Operands& operands) {
    constexpr std::array lengths{2, 1, 3, 0, 2, 4, 0, 3, 2, 5};
    // The network sees at a glance much that a person must count out.
    constexpr int pointsForEachFurtherMove = 150;
    Random random(operands.numbers[1]);
    for (int count = 0; count < operands.numbers[0];)
        if (auto puzzle = minePuzzle(lengths.at(count % lengths.size()), random)) {
            const Exercise exercise = *puzzles().exerciseOf(*puzzle);
            const std::string answer = exercise.hint(exercise.tree, {})->move;
            puzzle->rating = ratingOf(*puzzle, exercise.tree,
                                      [&](const std::string& move) { return move == answer; });
            puzzle->rating += pointsForEachFurtherMove * (puzzle->winsIn - 1);
            std::cout << puzzle->format() << '\n' << std::flush;
            ++count;
        }
    return success;
}

} // namespace quadrille::train::ultimate
