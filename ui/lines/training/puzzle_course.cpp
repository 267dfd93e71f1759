#include "core/training/puzzle_progress.h"
#include "ui/lines/training/course.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

/// Above this, one puzzle still moves the rating a long way.
constexpr double settledDeviation = 130;

Text difficultyOf(const lines::Puzzle& puzzle) {
    if (puzzle.rating < 700)
        return phrase("Puzzles", "Difficulty: easy");
    if (puzzle.rating < 1100)
        return phrase("Puzzles", "Difficulty: medium");
    return puzzle.rating < 1600 ? phrase("Puzzles", "Difficulty: hard")
                                : phrase("Puzzles", "Difficulty: very hard");
}

class PuzzleCourse : public Course {
public:
    PuzzleCourse(const GameKind& kind, std::span<const lines::Puzzle> puzzles, Profiles& profiles,
                 const std::string& profile)
        : kind_(kind), puzzles_(puzzles), progress_(profiles, kind.id, profile) {
        for (const lines::Puzzle& puzzle : puzzles)
            themes_.push_back(puzzle.theme);
        std::ranges::sort(themes_);
        themes_.erase(std::ranges::unique(themes_).begin(), themes_.end());
    }

    QStringList choices() const override {
        QStringList names{translated(phrase("Puzzles", "All themes"))};
        for (const lines::Theme theme : themes_)
            names << translated(lines::themes()[static_cast<std::size_t>(theme)].name);
        return names;
    }
    int choice() const override { return choice_; }
    void choose(int index) override { choice_ = index; }

    std::optional<lines::Exercise> next() override {
        current_ = progress_.next(
            puzzles_, choice_ == 0 ? std::nullopt : std::optional(themes_.at(choice_ - 1)), shown_);
        change_ = 0;
        if (current_ == nullptr)
            return std::nullopt;
        shown_.insert(current_);
        return current_->exercise(kind_);
    }
    void recordFirstAttempt(bool isSolved) override {
        const int before = qRound(progress_.rating().value);
        progress_.record(*current_, isSolved);
        change_ = qRound(progress_.rating().value) - before;
    }

    QString status() const override {
        const std::string change =
            change_ == 0 ? ""
                         : (change_ > 0 ? " (+" : " (−") + std::to_string(std::abs(change_)) + ')';
        QStringList lines{
            translated((progress_.rating().deviation > settledDeviation
                            ? phrase("Puzzles", "Provisional rating: %1")
                            : phrase("Puzzles", "Your puzzle rating: %1"))
                           .with(std::to_string(qRound(progress_.rating().value)) + change)),
            translated(phrase("Puzzles", "Solved: %1 of %2")
                           .with(progress_.countSolved(puzzles_))
                           .with(std::ssize(puzzles_)))};
        if (current_)
            lines.insert(1, translated(difficultyOf(*current_)));
        return lines.join('\n');
    }
    PromptBar::Prompt farewell() const override {
        return {
            translated(phrase("Puzzles", "No puzzle is left")),
            translated(phrase(
                "Puzzles", "Choose another theme, or come back later for those that you missed."))};
    }

private:
    const GameKind& kind_;
    std::span<const lines::Puzzle> puzzles_;
    PuzzleProgress progress_;
    /// Those that this game has.
    std::vector<lines::Theme> themes_;
    int choice_ = 0;
    const lines::Puzzle* current_ = nullptr;
    /// In this sitting.
    std::set<const lines::Puzzle*> shown_;
    /// Of the rating, by the current puzzle.
    int change_ = 0;
};

} // namespace

std::unique_ptr<Course> puzzleCourse(const GameKind& kind, std::span<const lines::Puzzle> puzzles,
                                     Profiles& profiles, const std::string& profile) {
    return std::make_unique<PuzzleCourse>(kind, puzzles, profiles, profile);
}

} // namespace quadrille::ui
