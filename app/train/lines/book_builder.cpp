#include "app/train/lines/book_builder.h"

#include "core/base/strings.h"
#include "core/lines/levels/book.h"
#include "core/lines/levels/variety.h"
#include "core/lines/move_list.h"
#include "core/lines/position_key.h"

#include <cmath>
#include <ostream>

namespace quadrille::train {
namespace {

using namespace lines;

constexpr std::size_t longestLine = 40;
/// Past this score, a game needs no book.
constexpr int decidedScore = 1500;
/// No move is played that the deep search finds this much worse than its best.
constexpr int largestConcession = 200;
constexpr std::size_t mostOptions = 6;
constexpr double exploration = 0.25;
/// With fewer deep searches behind it, a move is no better than what the master finds alone.
constexpr int searchesToKeep = 4;
/// Moves whose chances are this close take turns.
constexpr double nearlyEqual = 0.015;

/// Each colour's first two choices have two answers, so that no line comes up every time.
bool mustVary(const State& state) {
    return !state.moves.empty() && state.moves.size() <= 4;
}

/// The master, with about a tenth of a second for each move.
class QuickOpponent {
public:
    void passOver(const State& state) { unsearched_.push_back(state); }

    Cell replyIn(const State& state, Random& random) {
        // In a game it would have searched those too, and its table remembers the last ones.
        for (const State& earlier :
             std::span(unsearched_).last(std::min<std::size_t>(unsearched_.size(), 2)))
            search(earlier, random);
        unsearched_.clear();
        return search(state, random);
    }

private:
    Cell search(const State& state, Random& random) {
        return engine_
            .search(state, {.limits = {50'000 + random.below(50'000)},
                            .variety = varietyAt(state, 4),
                            .seed = random.next()})
            .move();
    }

    engine::Engine engine_{100'000};
    std::vector<State> unsearched_;
};

} // namespace

// "K10 L9: N10=35" is a deep search, and "K10: L9" a quick one. A deep search that gives a known
// move again has found no other.
Status BookBuilder::read(std::string_view line) {
    const auto [moves, finding] = splitOnce(line, ':');
    const auto [name, score] = splitOnce(finding, '=');
    const auto state = playAll(State{rules_}, moves);
    const auto next = state ? playAll(*state, name) : state;
    if (!next)
        return next.error();
    const PositionKey key = keyOf(*state);
    Edge edge{key.classOf(next->moves.back()), keyOf(*next).hash, parseNumber(score).value_or(1)};
    std::vector<Edge>& edges = score.empty() ? nodes_[key.hash].replies : nodes_[key.hash].options;
    if (const auto known = std::ranges::find(edges, edge.move, &Edge::move); known == edges.end())
        edges.push_back(edge);
    else if (score.empty())
        ++known->figure;
    else
        nodes_[key.hash].hasAllOptions = true;
    estimates_.clear();
    return success;
}

double BookBuilder::chanceOf(int score) const {
    // Masters keep a lead in Pente more surely than the network expects. Five in a row is lopsided
    // from its first move, and on the same scale all its lines would look alike.
    const double scale = rules_.hasCaptures() ? 130 : 600;
    return 1 / (1 + std::exp(-score / scale));
}

BookBuilder::Estimate BookBuilder::estimateAfter(const Edge& option) {
    if (const auto known = estimates_.find(option.to); known != estimates_.end())
        return known->second;
    // The search's own opinion counts as one reply, and stands for those not yet seen.
    Estimate sum{chanceOf(option.figure), 1};
    int replies = 1;
    for (const Edge& reply : nodes_[option.to].replies) {
        const auto [chance, searches] = estimateAfterReply(reply, option);
        sum.chance += reply.figure * chance;
        sum.searches += searches;
        replies += reply.figure;
    }
    return estimates_[option.to] = {sum.chance / replies, sum.searches};
}

BookBuilder::Estimate BookBuilder::estimateAfterReply(const Edge& reply, const Edge& option) {
    const std::vector<Edge*> options = rankedOptions(nodes_[reply.to]);
    Estimate best{options.empty() ? chanceOf(option.figure) : estimateAfter(*options[0]).chance};
    for (const Edge* next : options)
        best.searches += estimateAfter(*next).searches;
    return best;
}

std::vector<BookBuilder::Edge*> BookBuilder::rankedOptions(Node& node) {
    std::vector<Edge*> options;
    for (Edge& option : node.options)
        if (option.figure >= node.options.front().figure - largestConcession)
            options.push_back(&option);
    std::ranges::stable_sort(options, std::greater(),
                             [this](const Edge* option) { return estimateAfter(*option).chance; });
    return options;
}

BookBuilder::Edge* BookBuilder::chooseOption(Node& node, bool mustVary, Random& random) {
    std::vector<Edge*> options = rankedOptions(node);
    if (options.empty())
        return nullptr;
    const bool mayWiden = !node.hasAllOptions && options.size() == node.options.size() &&
                          options.size() < mostOptions;
    double effort = 0;
    for (const Edge* option : options)
        effort += option->effort(estimateAfter(*option));
    if (mustVary && random.chance(1.0 / 3) && (options.size() > 1 || mayWiden))
        options.erase(options.begin());
    const auto promise = [&](double chance, double tries) {
        return chance +
               exploration * std::sqrt(chance * (1 - chance) * std::log(1 + effort) / (1 + tries));
    };
    // A move that is still to be found is worse than the last one.
    double highest = mayWiden ? promise(chanceOf(node.options.back().figure - 40), 0) : -1;
    Edge* chosen = nullptr;
    for (Edge* option : options)
        if (const double hope =
                promise(estimateAfter(*option).chance, option->effort(estimateAfter(*option)));
            hope > highest) {
            highest = hope;
            chosen = option;
        }
    return chosen;
}

BookBuilder::Edge* BookBuilder::chooseReply(const Edge& option) {
    std::vector<Edge>& replies = nodes_[option.to].replies;
    int samples = 0;
    for (const Edge& reply : replies)
        samples += reply.figure;
    // A gain may be the luck of a few replies, so it calls for more of them.
    const auto [chance, searches] = estimateAfter(option);
    if (samples <
        std::sqrt(searches) + std::floor(10 * std::max(0.0, chance - chanceOf(option.figure))))
        return nullptr;
    // The most is to be gained after a common reply that leaves the owner behind, but not lost.
    return &*std::ranges::max_element(replies, {}, [&](const Edge& reply) {
        const Estimate after = estimateAfterReply(reply, option);
        return reply.figure * std::sqrt(after.chance) * (1 - after.chance) /
               (1 + reply.effort(after));
    });
}

std::string BookBuilder::searchOption(const State& state, const Player& searcher) {
    const PositionKey key = keyOf(state);
    engine::SearchRequest request = searcher.request();
    request.limits.nodes *= mustVary(state) ? 8 : 1;
    request.needsScore = true;
    request.provesResult = false;
    request.excludedMoves = mirrorImagesIn(state);
    for (const Edge& known : nodes_[key.hash].options)
        request.excludedMoves.push_back(key.fromStandard(known.move));
    const engine::SearchResult result = engine::search(state, request);
    return formatMove(rules_, result.move()) + '=' + std::to_string(result.score());
}

void BookBuilder::grow(Colour owner, const Player& searcher, Random& random, std::ostream& log) {
    State state{rules_};
    QuickOpponent opponent;
    // The second colour's tree starts as if after a move of its own.
    const Edge start{{}, keyOf(state).hash};
    const Edge* option = &start;
    // Once the line has cost a search, it is followed only while it keeps half its promise.
    std::optional<double> promised;
    const auto learn = [&](const std::string& finding) {
        promised = promised.value_or(estimateAfter(*option).chance);
        const std::string line = formatMoves(rules_, state.moves) + ": " + finding;
        log << line + '\n' << std::flush;
        std::ignore = read(line);
    };
    while (state.moves.size() < longestLine && state.outcome == ColourOutcome::Undecided) {
        const PositionKey key = keyOf(state);
        if (state.toMove != owner) {
            Edge* const reply = chooseReply(*option);
            const Cell move =
                reply != nullptr ? key.fromStandard(reply->move) : opponent.replyIn(state, random);
            if (reply == nullptr) {
                learn(formatMove(rules_, move));
            } else {
                ++reply->visits;
                opponent.passOver(state);
            }
            state = *play(state, move);
        } else if (Edge* const next = chooseOption(nodes_[key.hash], mustVary(state), random)) {
            ++next->visits;
            if (std::abs(next->figure) > decidedScore ||
                estimateAfter(*next).chance < promised.value_or(0) / 2)
                return;
            option = next;
            state = *play(state, anyImageOf(next->move, key, random));
        } else {
            learn(searchOption(state, searcher));
        }
    }
}

std::vector<BookBuilder::Edge*> BookBuilder::optionsToKeep(Node& node, bool mustVary) {
    const std::vector<Edge*> options = rankedOptions(node);
    std::vector<Edge*> kept;
    for (Edge* option : options)
        if (const auto [chance, searches] = estimateAfter(*option);
            searches >= searchesToKeep && chance >= estimateAfter(*options[0]).chance - nearlyEqual)
            kept.push_back(option);
    if (mustVary && kept.size() < 2 && options.size() > 1)
        return {options[0], options[0], options[1]};
    return kept;
}

void BookBuilder::writeFrom(const State& state, Colour owner, std::set<std::uint64_t>& done,
                            std::ostream& book) {
    const PositionKey key = keyOf(state);
    if (!done.insert(key.hash).second)
        return;
    Node& node = nodes_[key.hash];
    std::vector<Cell> moves;
    if (state.toMove != owner) {
        for (const Edge& reply : node.replies)
            moves.push_back(key.fromStandard(reply.move));
    } else {
        for (const Edge* option : optionsToKeep(node, mustVary(state)))
            moves.push_back(key.fromStandard(option->move));
        if (!moves.empty())
            book << formatMoves(rules_, state.moves) << ": " << formatMoves(rules_, moves) << '\n';
    }
    for (const Cell move : moves)
        writeFrom(*play(state, move), owner, done, book);
}

void BookBuilder::write(std::ostream& book) {
    for (const Colour owner : bothColours) {
        std::set<std::uint64_t> done;
        writeFrom(State{rules_}, owner, done, book);
    }
}

} // namespace quadrille::train
