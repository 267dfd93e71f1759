#pragma once

#include "core/morpion/solitaire/attempt.h"
#include "core/training/learner.h"

namespace quadrille::ui {

/// One person's sheets of morpion solitaire under one rule, among the drafts of their progress.
class SheetFolder {
public:
    using Attempt = morpion::solitaire::Attempt;

    SheetFolder(Learner learner, morpion::solitaire::Lines lines)
        : learner_(std::move(learner)), lines_(lines) {}

    morpion::solitaire::Lines lines() const { return lines_; }

    /// The sheet that was last played on, and the last unfinished one that another has replaced.
    enum class Slot : std::uint8_t { Latest, SetAside };
    /// Blank if there is none.
    Attempt sheetIn(Slot slot) const;
    void put(Slot slot, const Attempt& attempt) const;
    bool isFinished(const Attempt& attempt) const {
        return morpion::solitaire::Sheet(lines_, attempt.moves).possible().empty();
    }

    /// As `bestOf` orders them.
    std::vector<Attempt> best() const;
    /// Of the games that were played alone, or 0.
    int bestScore() const;
    /// It is kept if it is among the best.
    void add(const Attempt& finished) const;

    bool showsPossibleMoves() const;
    void setShowsPossibleMoves(bool shows) const;

private:
    QString idOf(const QString& name) const;
    QString idOf(Slot slot) const { return idOf(slot == Slot::Latest ? "sheet" : "set aside"); }

    Learner learner_;
    morpion::solitaire::Lines lines_;
};

} // namespace quadrille::ui
