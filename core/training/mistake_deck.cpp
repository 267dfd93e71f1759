#include "core/training/mistake_deck.h"

#include "core/base/strings.h"
#include "core/lines/opening.h"
#include "core/lines/training/position_text.h"
#include "core/lines/training/problem.h"
#include "core/training/spacing.h"

namespace quadrille {
namespace {

/// The oldest of those that are done make way first.
constexpr std::size_t maxCards = 2000;

std::vector<std::size_t> movesToPractise(const GameTree& tree, const Review& review, Seat seat) {
    std::vector<std::size_t> chosen;
    std::optional<std::size_t> costliest;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Judgement& move = review.moves[index];
        // A card asks for a stone in the place of a stone, once the colours are settled.
        if (const Node& node = tree.node(tree.nodeAt(index + 1));
            node.seat != seat || move.verdict == Verdict::Best || node.move == passMove ||
            move.best == passMove ||
            phaseOf(tree.positionAt(node.parent)->viewOfMover<lines::State>()) !=
                lines::Phase::Play)
            continue;
        if (move.verdict >= Verdict::Mistake || move.missedWin == 1)
            chosen.push_back(index);
        if (move.cost > (costliest ? review.moves[*costliest].cost : 0))
            costliest = index;
    }
    if (chosen.empty() && costliest && tree.outcome() == winFor(opponent(seat)))
        chosen.push_back(*costliest);
    return chosen;
}

} // namespace

MistakeDeck::MistakeDeck(Learner learner)
    : learner_(std::move(learner)), cards_(learner_.progress().mistakes) {}

void MistakeDeck::save() {
    std::ranges::stable_partition(cards_, [](const Mistake& card) { return !card.due.isValid(); });
    cards_.erase(cards_.begin(),
                 cards_.end() - static_cast<std::ptrdiff_t>(std::min(cards_.size(), maxCards)));
    learner_.edit([this](Progress& progress) { progress.mistakes = cards_; });
}

std::vector<std::string> MistakeDeck::add(const GameTree& tree, const Review& review, Seat seat,
                                          QDate today) {
    std::vector<std::string> ids;
    for (const std::size_t index : movesToPractise(tree, review, seat)) {
        const Node& node = tree.node(tree.nodeAt(index + 1));
        ids.push_back(lines::formatPosition(tree, node.parent));
        if (std::ranges::count(cards_, ids.back(), &Mistake::position) == 0)
            cards_.push_back({ids.back(), node.move, review.moves[index].best, today});
    }
    if (!ids.empty())
        save();
    return ids;
}

std::vector<std::string> MistakeDeck::dueOn(QDate today) const {
    std::vector<Mistake> due = cards_;
    std::erase_if(due, [&](const Mistake& card) { return !isDue(card, today); });
    std::ranges::stable_sort(due, {}, [](const Mistake& card) { return card.due.toJulianDay(); });
    std::vector<std::string> ids(due.size());
    std::ranges::transform(due, ids.begin(), &Mistake::position);
    return ids;
}

std::optional<QDate> MistakeDeck::nextDayAfter(QDate today) const {
    std::optional<QDate> next;
    for (const Mistake& card : cards_)
        if (card.due > today && (!next || card.due < *next))
            next = card.due;
    return next;
}

std::optional<Exercise> MistakeDeck::exercise(const std::string& id) const {
    const auto card = std::ranges::find(cards_, id, &Mistake::position);
    auto tree = card == cards_.end() ? std::nullopt : lines::parsePosition(*learner_.kind, id);
    if (!tree)
        return std::nullopt;
    const auto state = tree->position().viewOfMover<lines::State>();
    lines::Problem problem{std::move(*tree), lines::Problem::Goal::Improve,
                           phrase("Mistakes", "That is a sound move.")};
    if (const auto better = parseMove(state.rules, card->better); better && isLegal(state, *better))
        problem.answer = *better;
    if (const auto played = parseMove(state.rules, card->played))
        problem.mistake = *played;
    return problem.exercise(phrase("Mistakes", "Do better"),
                            problem.mistake
                                ? phrase("Mistakes", "You played %1 here. Find a better move.")
                                      .with(formatMove(state.rules, *problem.mistake))
                                : phrase("Mistakes", "There was a win here. Find it."));
}

void MistakeDeck::record(const std::string& id, bool isSolved, QDate today) {
    const auto card = std::ranges::find(cards_, id, &Mistake::position);
    if (card == cards_.end())
        return;
    reschedule(*card, isSolved, today);
    save();
}

} // namespace quadrille
