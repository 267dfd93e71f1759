#pragma once

#include "core/pente/rules.h"
#include "ui/common/page.h"

class QLabel;

namespace quadrille::ui {

class PenteBoard;

/// A page with a Pente board that belongs to no game.
class StudyPage : public Page {
    Q_OBJECT

protected:
    StudyPage();

    /// The user has chosen a point.
    virtual void choose(Cell point) = 0;

    PenteBoard& board() const { return *board_; }
    const pente::State& state() const { return state_; }
    void setState(pente::State state);
    /// With its animation and its sound. An illegal move is refused in the prompt.
    bool play(Cell point);
    void say(const PromptBar::Prompt& prompt);

private:
    explicit StudyPage(PenteBoard* board);

    PenteBoard* board_;
    QLabel* captures_;
    pente::State state_;
};

} // namespace quadrille::ui
