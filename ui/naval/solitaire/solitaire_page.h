#pragma once

#include "core/naval/solitaire/generator.h"
#include "core/play/background_task.h"
#include "ui/challenges/course_page.h"
#include "ui/naval/solitaire/solitaire_board.h"

namespace quadrille::ui {

class FleetList;

/// An item's key for a solitaire, and back. A damaged key gives the nearest recipe that there is.
std::string keyOf(const naval::solitaire::Recipe& recipe);
naval::solitaire::Recipe recipeOf(const std::string& key);
/// The key of the solitaire that such a draft belongs to. Empty for an empty draft.
std::string keyInDraft(const QString& draft);

/// Sets the battleship solitaires of a course. Each change is kept as the item's draft.
class SolitairePage : public CoursePage {
    Q_OBJECT

public:
    explicit SolitairePage(std::unique_ptr<Course> course);

    bool offersHint() const override { return task_ && !isOver(); }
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

    SolitairePage(SolitaireBoard* board, std::unique_ptr<Course> course);

    const Sheet& sheet() const { return sheets_.at(step_); }
    Mark markOn(Cell cell) const;
    void resume();
    void activate(Cell cell);
    void fillWithWater(int total);
    void beginStroke(Cell cell, Mark mark);
    void continueStroke(Cell cell);
    void addStep();
    void put(const Area& cells, Mark mark);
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
    /// What the drag under way marks.
    std::optional<Mark> stroke_;
    /// Whether it began on a given cell, and has changed nothing yet.
    bool isStrokeNew_ = false;
    std::optional<naval::solitaire::Advice> advice_;
    BackgroundTask makeTask_;
    BackgroundTask hintTask_;
};

} // namespace quadrille::ui
