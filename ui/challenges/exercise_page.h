#pragma once

#include "core/exercises/exercise.h"
#include "core/play/background_task.h"
#include "ui/challenges/course_page.h"
#include "ui/pages/game_module.h"

#include <QTimer>

namespace quadrille::ui {

class PlayerCard;

/// Sets exercises in any game's own scene.
class ExercisePage : public CoursePage {
    Q_OBJECT

public:
    /// Takes an item's key, and is called anew for each attempt.
    using Source = std::function<Exercise(const std::string& key)>;

    /// The board has those rules until there is an exercise.
    ExercisePage(const GameModule& module, std::unique_ptr<Course> course, Source source,
                 const OptionValues& rules = {});

    const std::optional<Exercise>& exercise() const { return exercise_; }
    const GameTree& tree() const { return game_.tree; }
    bool offersHint() const override { return !isOver() && stage_ != Stage::Checking; }
    void askForHint() override;
    bool offersAnalysis() const override { return exercise_ && tree().kind().hasAnalysis; }
    bool offersReview() const override;
    /// Before the end, that counts as a hint.
    std::optional<Record> takeForAnalysis() override;

protected:
    void begin(bool fromTheStart) override;
    PromptBar::Prompt prompt() override;
    void refreshStage() override { showGame(false); }

private:
    enum class Stage : std::uint8_t { Set, Checking, UnderWay, Wrong };

    ExercisePage(GameScene* scene, const GameModule& module, std::unique_ptr<Course> course,
                 Source source);

    void choose(const std::string& move);
    void showMove();
    void takeResponse(const Response& response);
    void settle();
    void tryAgain();
    void enter(Stage stage, const QString& news = {});
    void showGame(bool animated);
    void showTurn();

    GameScene* scene_;
    Source source_;
    std::optional<Exercise> exercise_;
    Record game_;
    int attempts_ = 0;
    Stage stage_ = Stage::Set;
    /// To the player's last move.
    Response response_{};
    std::optional<Hint> hint_;
    std::optional<Text> objection_;
    std::array<PlayerCard*, 2> cards_;
    QTimer replyDelay_;
    BackgroundTask checkTask_;
    BackgroundTask hintTask_;
};

} // namespace quadrille::ui
