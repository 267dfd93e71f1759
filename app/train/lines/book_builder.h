#pragma once

#include "app/train/lines/player.h"
#include "core/base/random.h"

#include <iosfwd>
#include <set>
#include <unordered_map>

namespace quadrille::train {

/// Grows a tree of openings for each colour, best line first. The owner's moves come from deep
/// searches, and the replies from quick ones. A move is worth the mean of what its replies lead to.
class BookBuilder {
public:
    explicit BookBuilder(const lines::Rules& rules) : rules_(rules) {}

    /// Takes a line that `grow` has written.
    Status read(std::string_view line);
    /// Follows a promising line for that colour, and makes the searches that it lacks.
    void grow(Colour owner, const Player& searcher, Random& random, std::ostream& log);
    /// The good moves of the well-searched positions that they lead to.
    void write(std::ostream& book);

private:
    struct Estimate {
        /// The owner's chance of winning.
        double chance = 0;
        /// How many deep searches it rests on.
        int searches = 0;
    };

    struct Edge {
        /// In the standard orientation.
        Cell move;
        /// The hash of the position after it.
        std::uint64_t to = 0;
        /// For the owner's move, its score. For a reply, how often it was chosen.
        int figure = 0;
        /// How often this run has followed it.
        int visits = 0;

        /// Visits count a little, so that a line with nothing left to search is given up.
        double effort(Estimate behind) const { return behind.searches + visits / 20.0; }
    };

    struct Node {
        std::vector<Edge> options;
        std::vector<Edge> replies;
        bool hasAllOptions = false;
    };

    double chanceOf(int score) const;
    Estimate estimateAfter(const Edge& option);
    Estimate estimateAfterReply(const Edge& reply, const Edge& option);
    /// The owner's moves that are sound enough to play, the best first.
    std::vector<Edge*> rankedOptions(Node& node);

    /// Null if it is time to look for one more.
    Edge* chooseOption(Node& node, bool mustVary, Random& random);
    /// The same for the replies to that move.
    Edge* chooseReply(const Edge& option);
    std::string searchOption(const lines::State& state, const Player& searcher);
    /// A move comes twice if it should be played twice as often.
    std::vector<Edge*> optionsToKeep(Node& node, bool mustVary);
    void writeFrom(const lines::State& state, Colour owner, std::set<std::uint64_t>& done,
                   std::ostream& book);

    lines::Rules rules_;
    std::unordered_map<std::uint64_t, Node> nodes_;
    /// By the position after the owner's move. It is emptied when anything is learnt.
    std::unordered_map<std::uint64_t, Estimate> estimates_;
};

} // namespace quadrille::train
