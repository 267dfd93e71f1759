#pragma once

#include "core/play/background_task.h"
#include "ui/lines/training/board_page.h"
#include "ui/lines/training/course.h"

#include <QTimer>

class QComboBox;

namespace quadrille::ui {

/// Sets the exercises of a course, one at a time.
class ExercisePage : public BoardPage {
    Q_OBJECT

public:
    /// The empty game is shown when the course has nothing to set.
    ExercisePage(GameTree empty, StoneBoard* board, std::unique_ptr<Course> course);

    const std::optional<lines::Exercise>& exercise() const { return exercise_; }
    bool offersHint() const override { return true; }
    void askForHint() override;
    bool offersAnalysis() const override { return exercise_.has_value(); }
    /// That counts as a hint.
    std::optional<GameTree> takeForAnalysis() override;

protected:
    void refresh() override;
    void choose(Cell point) override;

private:
    enum class Stage : std::uint8_t { Empty, Set, Checking, UnderWay, Wrong, Solved };

    void setNext();
    void restart();
    void dressBoard();
    void takeResponse(const lines::Response& response);
    void recordAttempt(bool isSolved);
    void tryAgain();
    void enter(Stage stage);
    void showCourse();
    PromptBar::Prompt prompt();

    std::unique_ptr<Course> course_;
    std::optional<lines::Exercise> exercise_;
    /// Which pieces the player has, as a sentence.
    QString side_;
    Stage stage_ = Stage::Empty;
    /// Whether the first attempt solved the exercise, once that is known.
    std::optional<bool> firstAttempt_;
    lines::Response response_{};
    /// Before the last move and after it. 0 if that is not known.
    std::pair<int, int> movesNeeded_;
    QComboBox* choices_;
    QLabel* status_;
    QPushButton* restart_;
    QPushButton* solution_;
    QPushButton* skip_;
    QTimer replyDelay_;
    BackgroundTask checkTask_;
    BackgroundTask hintTask_;
};

} // namespace quadrille::ui
