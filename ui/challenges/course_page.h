#pragma once

#include "ui/challenges/course.h"
#include "ui/pages/page.h"

class QComboBox;

namespace quadrille::ui {

class TileGrid;

/// Sets the items of a course, one at a time, and counts their stars. A derived class has the
/// board, and ends its constructor with `setNext`.
class CoursePage : public Page {
    Q_OBJECT

protected:
    struct Ending {
        /// Before any slip is counted. A failure may still earn some.
        int stars;
        std::optional<Text> headline;
        Text words;
        bool isSuccess = true;
    };

    CoursePage(QWidget* stage, std::unique_ptr<Course> course);

    /// Puts the present item on the board, as it was left or from its start.
    virtual void begin(bool fromTheStart) = 0;
    /// What to say until the item is over.
    virtual PromptBar::Prompt prompt() = 0;
    /// Brings the board and what the derived class has added in line with the window's language.
    virtual void refreshStage() = 0;

    Course& course() const { return *course_; }
    /// Nothing once the course has run out.
    const std::optional<Course::Item>& item() const { return item_; }
    /// Where the derived class adds to the panel.
    QBoxLayout& details() const { return *details_; }
    bool isOver() const { return !item_ || ending_; }
    int slips() const { return slips_; }

    void setNext();
    /// A hint or a wrong move.
    void noteSlip();
    /// For an item that is resumed, whose slips have been recorded already.
    void restoreSlips(int slips);
    void finish(Ending ending);
    /// Updates the prompt and the panel, and reads out `news` and any new prompt.
    void showState(const QString& news = {});
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void restart();
    void recordAttempt(bool isSolved);
    PromptBar::Prompt endingPrompt();
    void addChoosersAndItems(QBoxLayout& column);
    void refreshControls();

    std::unique_ptr<Course> course_;
    std::optional<Course::Item> item_;
    std::optional<Ending> ending_;
    /// Whether the first attempt solved the item, once that is known.
    std::optional<bool> firstAttempt_;
    int slips_ = 0;
    /// What they came to, at the end.
    int starsLost_ = 0;
    std::vector<QComboBox*> choosers_;
    TileGrid* items_;
    QLabel* status_;
    QBoxLayout* details_;
    QPushButton* hint_;
    QPushButton* skip_;
    QPushButton* restart_;
};

} // namespace quadrille::ui
