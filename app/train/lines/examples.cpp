#include "app/train/lines/examples.h"

#include "core/lines/engine/evaluator.h"

#include <cmath>

namespace quadrille::train {
namespace {

using namespace lines::engine;

constexpr double resultWeight = 0.2;

std::optional<Example> describe(const Board& board, Point played) {
    const Colour own = board.toMove();
    Example example{.points = {},
                    .toMove = own,
                    .captures = {captureLevel(board, own), captureLevel(board, opponent(own))}};
    const auto add = [&](Point point, bool evenIfBare) {
        std::array<std::uint16_t, 4> lines{};
        bool isBare = true;
        for (unsigned axis = 0; axis < lines.size(); ++axis) {
            lines[axis] =
                static_cast<std::uint16_t>(lineIndex(board.at(point), board.key(point, axis)));
            isBare = isBare && patterns().ofLine[lines[axis]].first == 0;
        }
        if (evenIfBare || !isBare)
            example.points.push_back(lines);
    };

    PointSet points = board.nearbyPoints();
    if (!extract(points, played))
        return std::nullopt;
    add(played, true);
    forEachPoint(points, [&](Point point) { add(point, true); });
    example.candidates = example.points.size();
    insert(points, played);
    for (int row = 0; row < board.rules().board.rows; ++row)
        points[row] ^= (1U << static_cast<unsigned>(board.rules().board.columns)) - 1;
    forEachPoint(points, [&](Point point) { add(point, false); });
    return example;
}

} // namespace

void addExamples(const LoggedGame& game, std::vector<Example>& examples) {
    Board board{lines::State{game.rules}};
    for (const auto& [cell, score] : game.moves) {
        const bool isQuiet = board.winningPoint(Colour::First) == noPoint &&
                             board.winningPoint(Colour::Second) == noPoint;
        if (auto example = score && isQuiet ? describe(board, pointOf(cell)) : std::nullopt) {
            const double opinion = 1 / (1 + std::exp(-1.0 * *score / scoreScale));
            const double won = winner(game.outcome) == board.toMove() ? 1 : 0;
            const double result = game.outcome == ColourOutcome::Draw ? 0.5 : won;
            example->winChance = static_cast<float>(std::lerp(opinion, result, resultWeight));
            examples.push_back(std::move(*example));
        }
        board.play(pointOf(cell));
    }
}

} // namespace quadrille::train
