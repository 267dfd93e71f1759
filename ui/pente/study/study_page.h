#pragma once

#include "core/lines/rules.h"
#include "ui/pages/page.h"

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
    const lines::State& state() const { return state_; }
    void setState(lines::State state);
    /// With its animation and its sound. An illegal move is refused in the prompt.
    bool play(Cell point);
    void showPrompt(const PromptBar::Prompt& prompt);

private:
    explicit StudyPage(PenteBoard* board);

    PenteBoard* board_;
    QLabel* captures_;
    lines::State state_;
};

} // namespace quadrille::ui
