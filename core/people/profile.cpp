#include "core/people/profile.h"

#include <QCryptographicHash>

namespace quadrille {
namespace {

void unite(QStringList& own, const QStringList& other) {
    own += other;
    own.removeDuplicates();
}

} // namespace

int Progress::starsFor(const QString& id) const {
    if (lessonsDone.contains(id) || puzzlesSolved.contains(id))
        return mostStars;
    const auto found = std::ranges::find(awards, id, &Award::id);
    return found == awards.end() ? 0 : found->stars;
}

void Progress::award(const QString& id, int stars) {
    if (const auto found = std::ranges::find(awards, id, &Award::id); found == awards.end())
        awards.push_back({id, stars});
    else
        found->stars = std::max(found->stars, stars);
}

QString Progress::draftOf(const QString& id) const {
    const auto found = std::ranges::find(drafts, id, &Draft::id);
    return found == drafts.end() ? QString() : found->text;
}

void Progress::setDraft(const QString& id, const QString& text) {
    std::erase_if(drafts, [&](const Draft& draft) { return draft.id == id; });
    drafts.push_back({id, text});
}

void Progress::absorb(const Progress& other) {
    if (!puzzleRating)
        puzzleRating = other.puzzleRating;
    unite(lessonsDone, other.lessonsDone);
    unite(puzzlesSolved, other.puzzlesSolved);
    unite(puzzlesFailed, other.puzzlesFailed);
    puzzlesFailed.removeIf([this](const QString& id) { return puzzlesSolved.contains(id); });
    for (const auto cards : {&Progress::mistakes, &Progress::missedMoves})
        for (const Mistake& card : other.*cards)
            if (std::ranges::count(this->*cards, card.position, &Mistake::position) == 0)
                (this->*cards).push_back(card);
    for (const auto& [id, stars] : other.awards)
        award(id, stars);
    for (const Draft& draft : other.drafts)
        if (std::ranges::count(drafts, draft.id, &Draft::id) == 0)
            drafts.push_back(draft);
}

std::string profileIdFor(const QString& name) {
    const QString folded =
        name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
    return QCryptographicHash::hash(folded.toUtf8(), QCryptographicHash::Sha256)
        .left(6)
        .toHex()
        .toStdString();
}

PlayerInfo withProfileId(PlayerInfo player) {
    if (player.isHuman() && player.profile.empty())
        player.profile = profileIdFor(QString::fromStdString(player.name));
    return player;
}

} // namespace quadrille
