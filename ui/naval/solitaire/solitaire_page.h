#pragma once

#include "core/naval/solitaire/draft.h"
#include "core/play/background_task.h"
#include "ui/challenges/course_page.h"
#include "ui/naval/solitaire/solitaire_board.h"

namespace quadrille::ui {

class FleetList;

/// Sets the battleship solitaires of a course. An item's key is a recipe, and each change is kept
/// as its draft.
class SolitairePage : public CoursePage {
    Q_OBJECT

public:
    explicit SolitairePage(std::unique_ptr<Course> course);

    bool offersHint() const override { return isEditable(); }
    void askForHint() override;
    bool canUndo() const override { return !isOver() && step_ > 0; }
    void undo() override;
    bool canRedo() const override { return !isOver() && step_ + 1 < sheets_.size(); }
    void redo() override;

protected:
    void begin(bool fromTheStart) override;
    PromptBar::Prompt prompt() override;
    void refreshStage() override;

private:
    using Area = naval::solitaire::Area;
    using Sheet = naval::solitaire::Sheet;
    enum class Mark : std::uint8_t { Open, Water, Ship };

    struct Task {
        naval::solitaire::Puzzle puzzle;
        naval::solitaire::Clues clues;
        Area solution;
    };

    /// A press of a button, and the drag that may follow.
    struct Stroke {
        Cell first;
        Mark mark;
        /// False until it has changed a cell.
        bool hasStep = false;
    };

    SolitairePage(SolitaireBoard* board, std::unique_ptr<Course> course);

    bool isEditable() const { return task_ && !isOver(); }
    const Sheet& sheet() const { return sheets_.at(step_); }
    Mark markOn(Cell cell) const;
    void resume();
    void activate(Cell cell);
    void fillWithWater(int total);
    /// The cell gets `mark`, unless a drag follows, which spreads the other.
    void beginStroke(Cell cell, Mark mark, Mark spread);
    void continueStroke(Cell cell);
    void endStroke();
    void forgetSteps();
    void addStep();
    void put(const Area& cells, Mark mark);
    void followAdvice();
    void onSheetChanged();
    void saveDraft();

    SolitaireBoard* board_;
    FleetList* fleet_;
    QLabel* tips_;
    QPushButton* undo_;
    /// Nothing while it is being made.
    std::optional<Task> task_;
    /// Each click or drag makes one, and `step_` is the one on show.
    std::vector<Sheet> sheets_{{}};
    std::size_t step_ = 0;
    std::optional<Stroke> stroke_;
    std::optional<naval::solitaire::Advice> advice_;
    /// The marks that the advice rests on.
    Sheet advisedOn_;
    BackgroundTask makeTask_;
    BackgroundTask hintTask_;
};

} // namespace quadrille::ui
