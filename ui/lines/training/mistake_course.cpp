#include "core/training/mistake_deck.h"
#include "ui/lines/training/course.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

class MistakeCourse : public Course {
public:
    MistakeCourse(const GameKind& kind, Profiles& profiles, std::string profile,
                  std::vector<std::string> ids)
        : kind_(kind), profiles_(profiles), profile_(std::move(profile)),
          ids_(ids.empty() ? deck().dueOn(QDate::currentDate()) : std::move(ids)) {}

    std::optional<lines::Exercise> next() override {
        while (shown_ < ids_.size())
            if (auto exercise = deck().exercise(ids_[shown_++]))
                return exercise;
        isOver_ = true;
        return std::nullopt;
    }
    void recordFirstAttempt(bool isSolved) override {
        solved_ += isSolved ? 1 : 0;
        deck().record(ids_.at(shown_ - 1), isSolved, QDate::currentDate());
    }

    QString status() const override {
        if (ids_.empty())
            return {};
        if (isOver_)
            return translated(phrase("Mistakes", "Found at the first attempt: %1 of %2.")
                                  .with(solved_)
                                  .with(std::ssize(ids_)));
        return translated(
            phrase("Mistakes", "Mistake %1 of %2. Those that you miss come back on another day.")
                .with(static_cast<int>(shown_))
                .with(std::ssize(ids_)));
    }
    PromptBar::Prompt farewell() const override {
        const auto day = deck().nextDayAfter(QDate::currentDate());
        return {translated(ids_.empty() ? phrase("Mistakes", "Nothing to practise today")
                                        : phrase("Mistakes", "That is all for today")),
                translated(day ? phrase("Mistakes", "The next ones come back on %1.")
                                     .with(formatDay(*day).toStdString())
                               : phrase("Mistakes", "Review a game of Pente or five in a row, and "
                                                    "your mistakes will come here."))};
    }

private:
    /// Read anew each time, since a review on another page may add to it.
    MistakeDeck deck() const { return {profiles_, kind_, profile_}; }

    const GameKind& kind_;
    Profiles& profiles_;
    std::string profile_;
    std::vector<std::string> ids_;
    std::size_t shown_ = 0;
    int solved_ = 0;
    bool isOver_ = false;
};

} // namespace

std::unique_ptr<Course> mistakeCourse(const GameKind& kind, Profiles& profiles,
                                      const std::string& profile, std::vector<std::string> ids) {
    return std::make_unique<MistakeCourse>(kind, profiles, profile, std::move(ids));
}

} // namespace quadrille::ui
