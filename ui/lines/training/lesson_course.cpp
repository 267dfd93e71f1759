#include "ui/lines/training/course.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

class LessonCourse : public Course {
public:
    LessonCourse(std::vector<lines::Exercise> lessons, Profiles& profiles, std::string profile)
        : lessons_(std::move(lessons)), profiles_(profiles), profile_(std::move(profile)),
          gameId_(lessons_.front().tree.kind().id) {
        // It opens where the player left off.
        const auto toDo = std::ranges::find_if(
            lessons_, [this](const lines::Exercise& lesson) { return !isDone(lesson); });
        coming_ = toDo == lessons_.end() ? 0 : static_cast<int>(toDo - lessons_.begin());
    }

    QStringList choices() const override {
        QStringList titles;
        for (const lines::Exercise& lesson : lessons_)
            titles << QString("%1. %2").arg(titles.size() + 1).arg(translated(lesson.title)) +
                          (isDone(lesson) ? " ✓" : "");
        return titles;
    }
    int choice() const override { return current_; }
    void choose(int index) override { coming_ = index; }

    std::optional<lines::Exercise> next() override {
        if (coming_ == std::ssize(lessons_))
            return std::nullopt;
        current_ = coming_++;
        return lessons_.at(current_);
    }
    void recordCompletion() override {
        if (isDone(lessons_.at(current_)))
            return;
        Progress progress = profiles_.progressOf(profile_, gameId_);
        progress.lessonsDone << QString::fromStdString(lessons_.at(current_).id);
        profiles_.setProgress(profile_, gameId_, std::move(progress));
    }
    bool countsFirstAttempts() const override { return false; }

    QString status() const override {
        const auto done = std::ranges::count_if(
            lessons_, [this](const lines::Exercise& lesson) { return isDone(lesson); });
        return translated(
            phrase("Lessons", "Lessons done: %1 of %2").with(done).with(std::ssize(lessons_)));
    }
    PromptBar::Prompt farewell() const override {
        return {translated(phrase("Lessons", "That was the last lesson")),
                translated(
                    phrase("Lessons", "Now play a game, or try the puzzles in the Coach menu."))};
    }

private:
    bool isDone(const lines::Exercise& lesson) const {
        return profiles_.progressOf(profile_, gameId_)
            .lessonsDone.contains(QString::fromStdString(lesson.id));
    }

    std::vector<lines::Exercise> lessons_;
    Profiles& profiles_;
    std::string profile_;
    std::string gameId_;
    int current_ = 0;
    int coming_ = 0;
};

} // namespace

std::unique_ptr<Course> lessonCourse(std::vector<lines::Exercise> lessons, Profiles& profiles,
                                     const std::string& profile) {
    return std::make_unique<LessonCourse>(std::move(lessons), profiles, profile);
}

} // namespace quadrille::ui
