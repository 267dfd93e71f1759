#include "core/game/merge.h"

#include "core/base/strings.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace quadrille {
namespace {

constexpr std::string_view commentRule = "\n-----\n";

/// The comments that were merged into this one, each under its words.
std::map<std::string, std::string> partsOf(std::string_view comment) {
    std::map<std::string, std::string> parts;
    for (const auto range : std::views::split(comment, commentRule)) {
        const std::string part(range.begin(), range.end());
        std::string spaced;
        for (const std::string_view word : words(part))
            spaced.append(word) += ' ';
        parts[spaced] = part;
    }
    return parts;
}

std::string mergeComments(const std::string& own, const std::string& other,
                          const std::string& base) {
    if (own == base || other == base || own == other)
        return own == base ? other : own;
    auto parts = partsOf(own);
    for (const auto known = partsOf(base); const auto& [spaced, part] : partsOf(other))
        if (!known.contains(spaced))
            parts[spaced] = std::max(parts[spaced], part);
    // A comment that is only the start of another adds nothing. It sorts just before that one.
    std::vector<std::string> kept;
    for (auto part = parts.begin(); part != parts.end(); ++part)
        if (const auto next = std::next(part);
            next == parts.end() || !next->first.starts_with(part->first))
            kept.push_back(part->second);
    return join(kept, commentRule);
}

std::vector<Markup> mergeMarks(const std::vector<Markup>& own, const std::vector<Markup>& other,
                               const std::vector<Markup>& base) {
    if (own == base || other == base || own == other)
        return own == base ? other : own;
    std::set<Markup> all(other.begin(), other.end());
    for (const Markup& mark : base)
        all.erase(mark);
    all.insert(own.begin(), own.end());
    return {all.begin(), all.end()};
}

class TreeMerger {
public:
    /// `pinned` gives the nodes of `tree` that stand for some of `other`, whatever their moves.
    TreeMerger(GameTree& tree, const GameTree& other, const GameTree* base,
               std::map<NodeId, NodeId> pinned = {})
        : tree_(tree), other_(other), base_(base), pinned_(std::move(pinned)) {
        pinned_[NodeId::Root] = NodeId::Root;
    }

    Result<NodeId> run() {
        NodeId end = tree_.current();
        for (std::vector pending{NodeId::Root}; !pending.empty();) {
            const NodeId id = pending.back();
            pending.pop_back();
            stepTo(id);
            if (const Status added = addIfNew(); !added)
                return added.error();
            if (id == other_.current())
                end = path_.back().own.value_or(end);
            const std::vector<NodeId> children = other_.children(id);
            pending.insert(pending.end(), children.rbegin(), children.rend());
        }
        return end;
    }

private:
    /// A node of the other tree, and the same in the two others where they have it.
    struct Step {
        NodeId other;
        std::optional<NodeId> own;
        std::optional<NodeId> base;
    };

    void stepTo(NodeId id) {
        const Node& node = other_.node(id);
        path_.resize(node.ply);
        Step step{id, {}, {}};
        if (const auto pin = pinned_.find(id); pin != pinned_.end())
            step.own = pin->second;
        else if (path_.back().own)
            step.own = tree_.findChild(*path_.back().own, node);
        if (base_ != nullptr && path_.empty())
            step.base = NodeId::Root;
        else if (base_ != nullptr && path_.back().base)
            step.base = base_->findChild(*path_.back().base, node);
        path_.push_back(step);
    }

    Status addIfNew() {
        const Step& last = path_.back();
        const Annotations& theirs = other_.annotations(last.other);
        const Annotations old = last.base ? base_->annotations(*last.base) : Annotations();
        if ((last.base || last.own) && theirs == old)
            return success;
        for (std::size_t ply = 1; ply < path_.size(); ++ply)
            if (!path_[ply].own) {
                const auto added = add(*path_[ply - 1].own, other_.node(path_[ply].other));
                if (!added)
                    return added.error();
                path_[ply].own = *added;
            }
        const Annotations& own = tree_.annotations(*last.own);
        Annotations merged{mergeComments(own.comment, theirs.comment, old.comment),
                           mergeMarks(own.marks, theirs.marks, old.marks),
                           std::max(own.time, theirs.time)};
        if (merged != own)
            tree_.annotate(*last.own) = std::move(merged);
        return success;
    }

    Result<NodeId> add(NodeId parent, const Node& node) {
        if (tree_.size() > maxNodes)
            return tooManyMoves(maxNodes);
        return node.termination ? tree_.addTermination(parent, *node.termination, node.seat)
                                : tree_.addMove(parent, node.move);
    }

    GameTree& tree_;
    const GameTree& other_;
    const GameTree* base_;
    std::map<NodeId, NodeId> pinned_;
    std::vector<Step> path_;
};

/// Pairs the nodes of two games as played that have the same stones. A choice of colour or a
/// termination goes with whatever ends the same stretch between two stones.
std::map<NodeId, NodeId> alignGames(const GameTree& tree, const GameTree& other) {
    std::map<NodeId, NodeId> pairs;
    std::size_t ply = 0;
    for (const NodeId id : other.playedLine()) {
        while (ply < tree.ply() && !isIdentifyingMove(tree, tree.nodeAt(ply + 1)))
            ++ply;
        ply += isIdentifyingMove(other, id) ? 1 : 0;
        pairs[id] = tree.nodeAt(std::min(ply, tree.ply()));
    }
    return pairs;
}

/// The copy that ranks highest gives the merged record its rules, players and result.
auto rankOf(const Record& copy) {
    const GameTree& tree = copy.tree;
    // Other formats leave out a swap, and say "resignation" for any loss off the board.
    return std::tuple(!copy.imported, tree.isOver(),
                      tree.kind().includedRules.contains(tree.options().at(rulesKey)),
                      tree.options(), tree.position().colourOf(Seat::First), tree.termination(),
                      copy.id, tree.moves());
}

} // namespace

Result<NodeId> merge(GameTree& tree, const GameTree& other, const GameTree* base) {
    return TreeMerger(tree, other, base).run();
}

ReadResult mergeCopies(std::vector<Record> copies) {
    std::ranges::stable_sort(copies, std::greater(), rankOf);
    ReadResult merged{std::move(copies.front())};
    Record& record = *merged.record;
    for (const Record& copy : std::span(copies).subspan(1)) {
        if (const auto added =
                TreeMerger(record.tree, copy.tree, nullptr, alignGames(record.tree, copy.tree))
                    .run();
            !added)
            merged.warning = phrase("Records", "A variation is cut short. %1").with(added.error());
        record.started = std::max(record.started, copy.started);
        std::set<Tag> tags(record.tags.begin(), record.tags.end());
        tags.insert(copy.tags.begin(), copy.tags.end());
        record.tags.assign(tags.begin(), tags.end());
    }
    return merged;
}

} // namespace quadrille
