#include "app/train/lines/fit.h"

#include <cmath>
#include <numbers>
#include <ostream>

namespace quadrille::train {
namespace {

constexpr std::size_t batchSize = 512;
/// Examples take far more room than games, so only this many games are unpacked and mixed at a
/// time.
constexpr std::size_t gamesAtATime = 2000;
constexpr double peakRate = 0.004;

template <class T, class Visit>
void forEachSlice(std::span<T> items, std::size_t length, Visit visit) {
    for (std::size_t start = 0; start < items.size(); start += length)
        visit(items.subspan(start, std::min(length, items.size() - start)));
}

std::vector<Example> examplesOf(std::span<const LoggedGame> games) {
    std::vector<Example> examples;
    for (const LoggedGame& game : games)
        addExamples(game, examples);
    return examples;
}

std::ostream& operator<<(std::ostream& out, const Model::Loss& loss) {
    return out << "value " << loss.value / loss.count << ", policy " << loss.policy / loss.count;
}

} // namespace

void fit(Model& model, std::vector<LoggedGame> games, int epochs, Random& random,
         std::ostream& log) {
    random.shuffle(games);
    const std::size_t trainingGames = games.size() - games.size() / 50;
    const std::vector<Example> heldOut = examplesOf(std::span(games).subspan(trainingGames));
    games.resize(trainingGames);

    double done = 0;
    for (int epoch = 1; epoch <= epochs; ++epoch) {
        Model::Loss training;
        random.shuffle(games);
        forEachSlice(std::span(games), gamesAtATime, [&](std::span<const LoggedGame> slice) {
            std::vector<Example> examples = examplesOf(slice);
            random.shuffle(examples);
            const double progressPerExample = static_cast<double>(slice.size()) /
                                              static_cast<double>(games.size() * examples.size()) /
                                              epochs;
            forEachSlice(std::span(examples), batchSize, [&](std::span<const Example> batch) {
                done += progressPerExample * static_cast<double>(batch.size());
                const double rate =
                    peakRate * std::min(done * 50, (1 + std::cos(std::numbers::pi * done)) / 2);
                model.learn(batch, static_cast<float>(rate), training);
            });
        });
        Model::Loss unseen;
        model.measure(heldOut, unseen);
        log << "epoch " << epoch << " of " << epochs << ", " << training.count
            << " positions: " << training << "; held out: " << unseen << '\n'
            << std::flush;
    }
}

} // namespace quadrille::train
