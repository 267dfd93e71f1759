#include "core/people/profile.h"

#include <QCryptographicHash>

namespace quadrille {
namespace {

void unite(QStringList& own, const QStringList& other) {
    own += other;
    own.removeDuplicates();
}

} // namespace

void Progress::absorb(const Progress& other) {
    if (!puzzleRating)
        puzzleRating = other.puzzleRating;
    unite(lessonsDone, other.lessonsDone);
    unite(puzzlesSolved, other.puzzlesSolved);
    unite(puzzlesFailed, other.puzzlesFailed);
    puzzlesFailed.removeIf([this](const QString& id) { return puzzlesSolved.contains(id); });
    for (const Mistake& mistake : other.mistakes)
        if (std::ranges::count(mistakes, mistake.position, &Mistake::position) == 0)
            mistakes.push_back(mistake);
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
