#include "app/train/lines/examples.h"

#include "core/lines/engine/evaluator.h"
#include "core/lines/engine/vcf.h"

#include <cmath>
#include <ostream>

namespace quadrille::train {
namespace {

using namespace lines::engine;

/// How much of a position's worth comes from the next one's: the lambda of temporal differences.
constexpr double hindsight = 0.7;

/// For the player of each move: its search's opinion, corrected by those that followed.
std::vector<double> winChances(const LoggedGame& game) {
    std::vector<double> chances(game.moves.size());
    const Colour lastMover = game.moves.size() % 2 == 1 ? Colour::First : Colour::Second;
    const double won = winner(game.outcome) == lastMover ? 1 : 0;
    double later = game.outcome == ColourOutcome::Draw ? 0.5 : won;
    for (std::size_t i = chances.size(); i-- > 0;) {
        const auto& [played, score, best] = game.moves[i];
        if (!score)
            break;
        const double opinion = 1 / (1 + std::exp(-1.0 * *score / scoreScale));
        chances[i] = played == best && !seemsDecided(*score) ? std::lerp(opinion, later, hindsight)
                                                             : opinion;
        later = 1 - chances[i];
    }
    return chances;
}

std::optional<Example> describe(const Board& board, Cell best, double winChance) {
    const Colour own = board.toMove();
    if (board.winningPoint(own) != noPoint || board.winningPoint(opponent(own)) != noPoint ||
        staticWin(board))
        return std::nullopt;
    const Size size = board.rules().board;
    const auto bucket = [&](Colour colour) {
        return static_cast<std::uint8_t>(bucketOf(board, colour));
    };
    Example example{{static_cast<float>(winChance),
                     static_cast<std::uint16_t>(best.row * size.columns + best.column),
                     {bucket(own), bucket(opponent(own))},
                     static_cast<std::uint8_t>(size.columns)},
                    {}};
    PointSet candidates = board.nearbyPoints();
    insert(candidates, pointOf(best));
    for (const Cell cell : size.cells()) {
        if (const Content content = board.at(pointOf(cell)); content != Empty)
            example.points.push_back(content == stoneOf(own) ? Example::Own : Example::Other);
        else
            example.points.push_back(extract(candidates, pointOf(cell)) ? Example::Candidate
                                                                        : Example::Empty);
    }
    return example;
}

} // namespace

std::vector<Example> examplesOf(const LoggedGame& game) {
    const std::vector<double> chances = winChances(game);
    std::vector<Example> examples;
    Board board{lines::State{game.rules}};
    for (std::size_t i = 0; i < game.moves.size(); ++i) {
        const LoggedGame::Move& move = game.moves[i];
        if (auto example = move.score ? describe(board, move.best, chances[i]) : std::nullopt)
            examples.push_back(std::move(*example));
        board.play(pointOf(move.played));
    }
    return examples;
}

void writeExample(const Example& example, std::ostream& out) {
    const auto header = std::bit_cast<std::array<char, sizeof(ExampleHeader)>>(example.header);
    out.write(header.data(), header.size());
    out << std::string(example.points.begin(), example.points.end());
}

} // namespace quadrille::train
