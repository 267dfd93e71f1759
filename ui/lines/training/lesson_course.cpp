#include "ui/lines/training/course.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

class LessonCourse : public Course {
public:
    LessonCourse(std::vector<lines::Exercise> lessons, ProgressStore& store,
                 const std::string& player)
        : lessons_(std::move(lessons)), store_(store),
          doneList_(store.listOf(
              player, QString::fromStdString(lessons_.front().tree.kind().id + " lessons done"))) {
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
        store_.add(doneList_, QString::fromStdString(lessons_.at(current_).id));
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
        return store_.list(doneList_).contains(QString::fromStdString(lesson.id));
    }

    std::vector<lines::Exercise> lessons_;
    ProgressStore& store_;
    QString doneList_;
    int current_ = 0;
    int coming_ = 0;
};

} // namespace

std::unique_ptr<Course> lessonCourse(std::vector<lines::Exercise> lessons, ProgressStore& store,
                                     const std::string& player) {
    return std::make_unique<LessonCourse>(std::move(lessons), store, player);
}

} // namespace quadrille::ui
