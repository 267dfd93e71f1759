#include "core/morpion/solitaire/search.h"

#include "core/base/random.h"

#include <cmath>

namespace quadrille::morpion::solitaire {
namespace {

/// More than any search lives to finish.
constexpr int levels = 6;
constexpr int roundsOfALevel = 60;
constexpr float learningRate = 1;

/// By line: how likely a move is, beside the others that are possible.
using Policy = std::vector<float>;

/// A finished game, from where the search began.
struct Rollout {
    Moves moves;
    /// The lines that were possible at each move, one list after another.
    std::vector<std::uint16_t> choices;
    /// Where each of those lists ends.
    std::vector<std::size_t> ends;
};

class Search {
public:
    Search(const Sheet& start, const Effort& effort, std::uint64_t seed)
        : start_(start), sheet_(start), effort_(effort), random_(seed) {}

    /// Each round tries the level below, and then leans towards the best game so far.
    Rollout run(int level, Policy policy) {
        Rollout best;
        Rollout tried;
        for (int round = 0; round < roundsOfALevel && !mustStop_; ++round) {
            if (level == 1)
                playOut(policy, tried);
            else
                tried = run(level - 1, policy);
            if (tried.moves.size() >= best.moves.size())
                std::swap(best, tried);
            adapt(policy, best);
        }
        return best;
    }

private:
    void playOut(const Policy& policy, Rollout& rollout) {
        rollout.moves.clear();
        rollout.choices.clear();
        rollout.ends.clear();
        for (sheet_ = start_; !sheet_.possible().empty(); sheet_.play(rollout.moves.back())) {
            float total = 0;
            for (const Move move : sheet_.possible()) {
                rollout.choices.push_back(static_cast<std::uint16_t>(move.lineNumber()));
                total += policy[move.lineNumber()];
            }
            rollout.ends.push_back(rollout.choices.size());
            float left = total * static_cast<float>(random_.fraction());
            rollout.moves.push_back(
                *std::find_if(sheet_.possible().begin(), sheet_.possible().end() - 1,
                              [&](Move move) { return (left -= policy[move.lineNumber()]) < 0; }));
        }
        mustStop_ = ++games_ >= effort_.games || effort_.stop.stop_requested() ||
                    std::chrono::steady_clock::now() >= effort_.deadline;
    }

    /// One step up the gradient of that game's likelihood.
    void adapt(Policy& policy, const Rollout& rollout) {
        for (std::size_t index = 0, begin = 0; index < rollout.moves.size(); ++index) {
            const auto choices =
                std::span(rollout.choices).subspan(begin, rollout.ends[index] - begin);
            float total = 0;
            for (const int line : choices)
                total += policy[line];
            for (const int line : choices)
                changes_[line] -= policy[line] * (learningRate / total);
            changes_[rollout.moves[index].lineNumber()] += learningRate;
            begin = rollout.ends[index];
        }
        // The bounds keep the sums finite.
        for (const int line : rollout.choices)
            if (const float change = std::exchange(changes_[line], 0.F); change != 0)
                policy[line] = std::clamp(policy[line] * std::exp(change), 1e-30F, 1e30F);
    }

    const Sheet& start_;
    Sheet sheet_;
    const Effort& effort_;
    Random random_;
    /// All 0 outside `adapt`.
    std::vector<float> changes_ = std::vector<float>(Move::lineCount);
    std::int64_t games_ = 0;
    bool mustStop_ = false;
};

} // namespace

Moves longestGame(const Sheet& sheet, const Effort& effort, std::uint64_t seed) {
    Moves game = sheet.played();
    if (!sheet.possible().empty())
        std::ranges::copy(Search(sheet, effort, seed).run(levels, Policy(Move::lineCount, 1)).moves,
                          std::back_inserter(game));
    return game;
}

} // namespace quadrille::morpion::solitaire
