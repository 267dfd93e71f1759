#include "core/training/mistake_deck.h"

#include "core/base/strings.h"
#include "core/lines/training/position_text.h"
#include "core/lines/training/problem.h"

namespace quadrille {
namespace {

/// By step, from 1.
constexpr std::array daysUntilAgain{1, 3, 7};
/// The oldest of those that are done make way first.
constexpr std::size_t maxCards = 2000;

} // namespace

MistakeDeck::MistakeDeck(Learner learner)
    : learner_(std::move(learner)), cards_(learner_.progress().mistakes) {
    for (Mistake& card : cards_)
        card.step = std::clamp(card.step, 0, static_cast<int>(daysUntilAgain.size()));
}

void MistakeDeck::save() {
    std::ranges::stable_partition(cards_, [](const Mistake& card) { return !card.due.isValid(); });
    cards_.erase(cards_.begin(),
                 cards_.end() - static_cast<std::ptrdiff_t>(std::min(cards_.size(), maxCards)));
    learner_.edit([this](Progress& progress) { progress.mistakes = cards_; });
}

std::vector<std::string> MistakeDeck::add(const GameTree& tree, const Review& review, Seat seat,
                                          QDate today) {
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < review.moves.size(); ++index) {
        const Node& node = tree.node(tree.nodeAt(index + 1));
        if (node.seat != seat || review.moves[index].verdict < Verdict::Mistake)
            continue;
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
    std::erase_if(due,
                  [&](const Mistake& card) { return !card.due.isValid() || card.due > today; });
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
    // To solve one again before it is due proves little.
    if (card == cards_.end() || (isSolved && (!card->due.isValid() || card->due > today)))
        return;
    const bool isDone = isSolved && (card->step == 0 || card->step == std::ssize(daysUntilAgain));
    card->step = isSolved ? card->step + (isDone ? 0 : 1) : 1;
    card->due = isDone ? QDate() : today.addDays(daysUntilAgain.at(card->step - 1));
    save();
}

} // namespace quadrille
