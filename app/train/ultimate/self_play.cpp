#include "app/train/ultimate/self_play.h"

#include "core/base/strings.h"
#include "core/base/symmetry.h"

#include <cmath>
#include <ostream>

namespace quadrille::train::ultimate {
namespace {

using namespace quadrille::ultimate;
using engine::Board;
using engine::Move;

/// How much of a position's target comes from the searches that followed it.
constexpr double hindsight = 0.7;

struct Example {
    Board board;
    Move best;
    double chance;
    bool wasBestPlayed;
};

void write(const Example& example, std::ostream& out) {
    const Board& board = example.board;
    std::array<unsigned char, (engine::inputCount + engine::moveCount) / 8 + 3> bytes{};
    const auto set = [&](int bit) { bytes.at(bit / 8) |= 1U << (bit % 8); };
    for (int place = 0; place < 9; ++place)
        engine::forEachBit(board.grid(place).seenBy(board.side()),
                           [&](int bit) { set(place * engine::GridBits::count + bit); });
    forEachInputOfTheTurn(board, set);
    board.forEachMove([&](Move move) { set(engine::inputCount + move); });
    const auto chance = static_cast<unsigned>(std::lround(65535 * example.chance));
    bytes.end()[-3] = static_cast<unsigned char>(example.best);
    bytes.end()[-2] = static_cast<unsigned char>(chance & 255U);
    bytes.end()[-1] = static_cast<unsigned char>(chance >> 8U);
    std::ranges::copy(bytes, std::ostreambuf_iterator(out));
}

} // namespace

std::string playItself(engine::Engine& player, std::int64_t nodes, Random& random) {
    const auto nameOf = [](Move move) { return formatMove(engine::cellOf(move)); };
    std::vector<std::string> words;
    Board board;
    for (const int opening = 1 + random.below(8); !board.isOver();) {
        Move move = random.pick(board.moves());
        if (std::ssize(words) < opening) {
            words.push_back(nameOf(move));
        } else {
            const engine::SearchResult found = player.search(board, {.nodes = nodes});
            // A slip now and then shows the network what goes wrong after one.
            move = random.chance(0.03) ? move : found.line.front();
            words.push_back(
                join({nameOf(move), nameOf(found.line.front()), std::to_string(found.score)}, "/"));
            if (const int left = engine::movesToEnd(found.score); left > 0 && left <= 2)
                break;
        }
        board = board.after(move);
    }
    return join(words, " ");
}

Status writeExamplesOf(std::string_view line, Random& random, std::ostream& out) {
    std::array<Board, Symmetry::count> boards;
    std::vector<Example> examples;
    for (const std::string_view word : words(line)) {
        const std::vector<std::string_view> fields = split(word, '/');
        const auto played = parseMove(fields.front());
        const auto best = fields.size() == 3 ? parseMove(fields[1]) : played;
        const std::vector<Move> legal = boards.front().moves();
        if (!played || !best || std::ranges::count(legal, engine::moveOf(*played)) == 0 ||
            std::ranges::count(legal, engine::moveOf(*best)) == 0 ||
            (fields.size() > 1 && !parseNumber(fields.back())))
            return Text::verbatim('"' + excerpt(word) + "\" is not understood.");
        if (const Symmetry turn{random.below(Symmetry::count)}; fields.size() == 3)
            examples.push_back(
                {boards.at(turn.index), engine::moveOf(turn.apply(wholeBoard, *best)),
                 1 / (1 + std::exp(-1.0 * *parseNumber(fields[2]) / engine::scoreScale)),
                 *played == *best});
        for (unsigned index = 0; Board & board : boards)
            board = board.after(engine::moveOf(Symmetry{index++}.apply(wholeBoard, *played)));
    }
    for (std::size_t index = examples.size(); index-- > 0;) {
        if (Example& example = examples[index];
            index + 1 < examples.size() && example.wasBestPlayed)
            example.chance = std::lerp(example.chance, 1 - examples[index + 1].chance, hindsight);
        write(examples[index], out);
    }
    return success;
}

} // namespace quadrille::train::ultimate
