#pragma once

#include "core/play/background_task.h"
#include "ui/pente/study/course.h"
#include "ui/pente/study/study_page.h"

#include <QTimer>

class QComboBox;
class QTableWidget;

namespace quadrille::ui {

/// Sets the exercises of a course, one at a time, and keeps track of those that are done.
class ExercisePage : public StudyPage {
    Q_OBJECT

public:
    ExercisePage(Course course, ProgressStore& progressStore);

    bool offersHint() const override { return true; }
    void askForHint() override;

protected:
    void refresh() override;
    void choose(Cell point) override;

private:
    enum class Stage : std::uint8_t { Empty, Set, Checking, UnderWay, Wrong, Solved };

    const pente::Exercise& exercise() const { return exercises_.at(index_); }
    bool isDone(const pente::Exercise& exercise) const;
    /// The first one from there on that is not done, or the end.
    std::size_t firstToDo(std::size_t from) const;
    void openChapter();
    void set(std::size_t index);
    void goOn();
    void takeResponse(const pente::Response& response);
    void tryAgain();
    void enter(Stage stage);
    PromptBar::Prompt prompt();
    void listExercises();

    Course course_;
    ProgressStore& progressStore_;
    std::vector<pente::Exercise> exercises_;
    std::size_t index_ = 0;
    Stage stage_ = Stage::Empty;

    pente::Response response_{};
    /// Before the last move and after it. 0 if that is not known.
    std::pair<int, int> movesNeeded_;

    QComboBox* chapter_;
    QTableWidget* list_;
    QPushButton* restart_;
    QPushButton* solution_;
    QTimer replyDelay_;
    BackgroundTask checkTask_;
    BackgroundTask hintTask_;
};

} // namespace quadrille::ui
