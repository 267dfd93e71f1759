#include "core/training/repertoire_deck.h"

#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/training/spacing.h"

namespace quadrille {

std::set<std::uint64_t> RepertoireDeck::dueIn(const Repertoire& repertoire, QDate today) const {
    std::set<std::uint64_t> due;
    for (const Progress progress = learner_.progress(); const Mistake& card : progress.missedMoves)
        if (const auto spot =
                repertoire.spots().find(parseNumber<std::uint64_t>(card.position).value_or(0));
            isDue(card, today) && spot != repertoire.spots().end() && !spot->second.steps.empty() &&
            spot->second.colourToMove() == repertoire.colour())
            due.insert(spot->first);
    return due;
}

std::vector<Repertoire::Line> RepertoireDeck::linesFor(const Repertoire& repertoire, QDate today,
                                                       std::uint64_t seed) const {
    std::vector<Repertoire::Line> shuffled = repertoire.lines();
    Random(seed).shuffle(shuffled);
    std::set<std::uint64_t> due = dueIn(repertoire, today);
    std::vector<Repertoire::Line> first;
    std::vector<Repertoire::Line> rest;
    for (Repertoire::Line& line : shuffled) {
        // One line through a position is enough to ask it.
        const std::size_t dueBefore = due.size();
        for (const std::uint64_t position : line.questions)
            due.erase(position);
        (due.size() < dueBefore ? first : rest).push_back(std::move(line));
    }
    std::ranges::move(rest, std::back_inserter(first));
    return first;
}

void RepertoireDeck::record(std::uint64_t position, bool isRight, QDate today) const {
    std::vector<Mistake> cards = learner_.progress().missedMoves;
    auto card = std::ranges::find(cards, std::to_string(position), &Mistake::position);
    if (isRight && (card == cards.end() || !isDue(*card, today)))
        return;
    if (card == cards.end())
        card = cards.insert(card, {std::to_string(position)});
    reschedule(*card, isRight, today);
    if (!card->due.isValid())
        cards.erase(card);
    learner_.edit([&](Progress& progress) { progress.missedMoves = cards; });
}

} // namespace quadrille
