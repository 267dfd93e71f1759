#include "ui/challenges/puzzle_course.h"

#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

Text difficultyOf(const Puzzle& puzzle) {
    if (puzzle.rating < 700)
        return phrase("Puzzles", "Difficulty: easy");
    if (puzzle.rating < 1100)
        return phrase("Puzzles", "Difficulty: medium");
    return puzzle.rating < 1600 ? phrase("Puzzles", "Difficulty: hard")
                                : phrase("Puzzles", "Difficulty: very hard");
}

class PuzzleCourse : public Course {
public:
    PuzzleCourse(const Learner& learner, const PuzzleBook& book)
        : Course(learner), book_(book), progress_(learner) {
        for (const Choice& theme : book.themes)
            if (std::ranges::count(book.puzzles, theme.id, &Puzzle::theme) > 0)
                themes_.push_back(theme);
    }

    Scoring scoring() const override { return Scoring::FirstAttempt; }
    QString status() const override {
        return QStringList{describeRating(progress_),
                           shown_.empty() ? QString() : translated(difficultyOf(*shown_.back())),
                           translated(phrase("Puzzles", "Solved: %1 of %2")
                                          .with(progress_.countSolved(book_.puzzles))
                                          .with(std::ssize(book_.puzzles)))}
            .join('\n');
    }

    std::vector<Chooser> choosers() const override {
        QStringList themes;
        for (const Choice& theme : themes_)
            themes << translated(theme.name);
        return {{"stretch",
                 translated(phrase("Puzzles", "Difficulty")),
                 {translated(phrase("Puzzles", "At my level")), // in the order of Stretch
                  translated(phrase("Puzzles", "Easy")), translated(phrase("Puzzles", "Hard"))},
                 chosen_[0]},
                {"theme", translated(phrase("Puzzles", "Theme")), themes, chosen_[1]}};
    }
    void choose(std::size_t chooser, int choice) override { chosen_.at(chooser) = choice; }

    std::optional<Item> next() override {
        progress_.forgetChange();
        shown_.push_back(&progress_.next(book_.puzzles, static_cast<Stretch>(chosen_[0]),
                                         themes_.at(chosen_[1]).id, shown_));
        return Item{{}, shown_.back()->position};
    }
    void recordFirstAttempt(bool isSolved) override { progress_.record(*shown_.back(), isSolved); }

private:
    const PuzzleBook& book_;
    PuzzleProgress progress_;
    /// Those that this game has.
    std::vector<Choice> themes_{{{}, phrase("Puzzles", "All themes"), {}}};
    std::array<int, 2> chosen_{};
    /// In this sitting.
    std::vector<const Puzzle*> shown_;
};

} // namespace

std::unique_ptr<Course> puzzleCourse(const Learner& learner, const PuzzleBook& book) {
    return std::make_unique<PuzzleCourse>(learner, book);
}

QString describeRating(const PuzzleProgress& progress) {
    const int change = progress.lastChange();
    // Above this, one puzzle still moves the rating a long way.
    constexpr double settledDeviation = 130;
    const std::string step =
        change == 0 ? "" : (change > 0 ? " (+" : " (−") + std::to_string(std::abs(change)) + ')';
    return translated((progress.rating().deviation > settledDeviation
                           ? phrase("Puzzles", "Provisional rating: %1")
                           : phrase("Puzzles", "Your puzzle rating: %1"))
                          .with(std::to_string(qRound(progress.rating().value)) + step));
}

} // namespace quadrille::ui
