#include "core/game/repertoire.h"

#include <ranges>

namespace quadrille {

std::string repertoireTagFor(std::optional<Colour> colour) {
    if (!colour)
        return {};
    return colour == Colour::First ? "first" : "second";
}

std::optional<Colour> repertoireColourOf(const Record& record) {
    for (const Colour colour : bothColours)
        if (record.tag(repertoireTag) == repertoireTagFor(colour))
            return colour;
    return std::nullopt;
}

bool Repertoire::canHold(const GameTree& tree) {
    std::size_t moves = 0;
    return !anyNode(tree, [&](NodeId id) { return id != NodeId::Root && ++moves > maxMoves; });
}

Repertoire::Repertoire(GameTree tree, Colour colour) : tree_(std::move(tree)), colour_(colour) {
    const PositionPtr start = tree_.positionAt(NodeId::Root);
    arrivals_[NodeId::Root] = {start->key()->hash, {}};
    for (std::vector pending{Spot{NodeId::Root, start, *start->key()}}; !pending.empty();) {
        const Spot here = pending.back();
        pending.pop_back();
        Spot& spot = spots_.try_emplace(here.key.hash, here).first->second;
        const std::vector<NodeId> children = tree_.children(here.node);
        for (const NodeId child : std::views::reverse(children)) {
            if (tree_.node(child).termination || tree_.node(child).move == passMove)
                continue;
            const PositionPtr next = here.position->play(tree_.node(child).move)->position;
            const PositionKey key = pending.emplace_back(Spot{child, next, *next->key()}).key;
            Arrival& arrival = arrivals_[child] = {key.hash, {}};
            const auto move = next->parseCell(tree_.node(child).move);
            if (!move || next->toMove() == here.position->toMove() ||
                next->colourOf(Seat::First) != here.position->colourOf(Seat::First))
                continue;
            arrival.step = {here.key.classOf(*move), key.hash};
            // A choice of colours leaves the hash as it is.
            if (spot.steps.empty())
                spot = here;
            if (std::ranges::count(spot.steps, *arrival.step) == 0)
                spot.steps.insert(spot.steps.begin(), *arrival.step);
        }
    }
}

std::optional<Repertoire::Line> Repertoire::lineTo(NodeId leaf) const {
    std::vector<NodeId> path{leaf};
    while (arrivals_.at(path.back()).step)
        path.push_back(tree_.node(path.back()).parent);
    const PositionPtr top = tree_.positionAt(path.back());
    if (top->colourOf(top->toMove()) != colour_)
        path.pop_back();
    if (path.empty() || !arrivals_.at(leaf).step)
        return std::nullopt;

    Line line{path.back(), {}, {}};
    for (const NodeId node : std::views::reverse(path) | std::views::drop(1))
        line.steps.push_back(*arrivals_.at(node).step);
    for (const Spot* end = &spots_.at(arrivals_.at(leaf).hash); !end->steps.empty();
         end = &spots_.at(line.steps.back().next))
        line.steps.push_back(end->steps.front());
    if (line.steps.empty())
        return std::nullopt;
    if (line.steps.size() % 2 == 0)
        line.steps.pop_back();
    line.questions = {arrivals_.at(line.start).hash};
    for (std::size_t reply = 1; reply < line.steps.size(); reply += 2)
        line.questions.push_back(line.steps[reply].next);
    return line;
}

std::vector<Repertoire::Line> Repertoire::lines() const {
    std::vector<Line> all;
    const auto isAMove = [this](NodeId node) { return arrivals_.contains(node); };
    for (const auto& [node, arrival] : arrivals_)
        if (std::ranges::none_of(tree_.children(node), isAMove))
            if (auto line = lineTo(node))
                all.push_back(std::move(*line));
    // In this order, a line that is only the start of another comes just after it.
    std::ranges::sort(all, std::greater(), &Line::steps);
    const auto isStartOf = [](const Line& longer, const Line& line) {
        return std::ranges::mismatch(line.steps, longer.steps).in1 == line.steps.end();
    };
    std::vector<Line> whole;
    for (Line& line : all)
        if (whole.empty() || !isStartOf(whole.back(), line))
            whole.push_back(std::move(line));
    return whole;
}

} // namespace quadrille
