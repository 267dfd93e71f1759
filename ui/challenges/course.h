#pragma once

#include "core/training/learner.h"
#include "ui/widgets/prompt_bar.h"

namespace quadrille::ui {

/// Decides which exercise or puzzle comes next, and keeps what came of it. It knows no board.
class Course {
public:
    struct Item {
        /// Names it in the player's progress.
        QString id;
        /// Tells the page what to set.
        std::string key;
    };

    enum class Scoring : std::uint8_t {
        /// It is done, however long that took.
        Tick,
        /// Each hint or wrong move costs a star, down to one.
        Stars,
        /// Only a first attempt without a hint counts.
        FirstAttempt,
    };

    struct Chooser {
        QString name;
        QString label;
        QStringList choices;
        int chosen;
    };

    /// What the prompt becomes when the whole course has just been finished.
    struct Celebration {
        QString headline;
        /// If it is empty, the words on the last item stay.
        QString detail;
        Artwork picture;
    };

    explicit Course(Learner learner) : learner_(std::move(learner)) {}
    virtual ~Course() = default;
    Q_DISABLE_COPY_MOVE(Course)

    const Learner& learner() const { return learner_; }
    virtual Scoring scoring() const = 0;
    /// What this is, and how the player is getting on.
    virtual QString status() const = 0;

    /// Nothing when none is left.
    virtual std::optional<Item> next() = 0;
    /// What to say then. Without it, the page is left.
    virtual std::optional<PromptBar::Prompt> farewell() const { return std::nullopt; }
    /// Called once for an item: at the first wrong move or hint, or else when it is solved.
    virtual void recordFirstAttempt(bool /*isSolved*/) {}
    /// Called for each move in an exercise. A hint counts as a wrong one.
    virtual void recordMove(const Position& /*before*/, bool /*isRight*/) {}
    virtual void recordStars(int /*stars*/) {}
    virtual std::optional<Celebration> celebration() const { return std::nullopt; }
    /// Empty unless there is something to send to a friend.
    virtual QString lineToShare() const { return {}; }

    /// These two say what `next` is to give.
    virtual std::vector<Chooser> choosers() const { return {}; }
    virtual void choose(std::size_t /*chooser*/, int /*choice*/) {}
    /// The items of a course that has a fixed list, to be picked in any order.
    virtual std::span<const Item> items() const { return {}; }
    virtual void pick(std::size_t /*item*/) {}

private:
    Learner learner_;
};

} // namespace quadrille::ui
