#include "ui/morpion/solitaire/sheet_folder.h"

#include "core/morpion/solitaire/notation.h"

#include <QCryptographicHash>

namespace quadrille::ui {

QString SheetFolder::idOf(const QString& name) const {
    return QString::fromStdString(morpion::solitaire::idOf(lines_)) + ' ' + name;
}

SheetFolder::Attempt SheetFolder::sheetIn(Slot slot) const {
    return Attempt::parse(lines_, learner_.progress().draftOf(idOf(slot)).toStdString())
        .value_or(Attempt());
}

void SheetFolder::put(Slot slot, const Attempt& attempt) const {
    learner_.edit([&](Progress& progress) {
        progress.setDraft(idOf(slot), QString::fromStdString(attempt.format()));
    });
}

std::vector<SheetFolder::Attempt> SheetFolder::best() const {
    std::vector<Attempt> all;
    for (const Progress progress = learner_.progress(); const auto& [id, text] : progress.drafts)
        if (const auto attempt = id.startsWith(idOf("best "))
                                     ? Attempt::parse(lines_, text.toStdString())
                                     : std::nullopt)
            all.push_back(*attempt);
    return bestOf(std::move(all));
}

int SheetFolder::bestScore() const {
    const std::vector<Attempt> kept = best();
    return kept.empty() || kept.front().isHelped ? 0 : static_cast<int>(kept.front().moves.size());
}

// Each has an id of its own, so that two people who are merged keep the games of both.
void SheetFolder::add(const Attempt& finished) const {
    std::vector<Attempt> all = best();
    all.push_back(finished);
    learner_.edit([&](Progress& progress) {
        std::erase_if(progress.drafts,
                      [this](const Draft& draft) { return draft.id.startsWith(idOf("best ")); });
        for (const Attempt& attempt : bestOf(all)) {
            const QByteArray text = QByteArray::fromStdString(attempt.format());
            progress.setDraft(
                idOf("best " +
                     QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12)),
                text);
        }
    });
}

bool SheetFolder::showsPossibleMoves() const {
    return learner_.progress().draftOf(idOf("possible moves")) != "hidden";
}

void SheetFolder::setShowsPossibleMoves(bool shows) const {
    learner_.edit([&](Progress& progress) {
        progress.setDraft(idOf("possible moves"), shows ? "" : "hidden");
    });
}

} // namespace quadrille::ui
