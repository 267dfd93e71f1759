#pragma once

#include "core/lines/training/puzzle.h"
#include "core/people/profiles.h"
#include "ui/widgets/prompt_bar.h"

namespace quadrille::ui {

/// Decides which exercise comes next, and keeps what came of it. The profiles must outlive it.
class Course {
public:
    virtual ~Course() = default;

    /// What the player can choose among, if anything.
    virtual QStringList choices() const { return {}; }
    virtual int choice() const { return 0; }
    virtual void choose(int /*index*/) {}

    /// Nothing when none is left.
    virtual std::optional<lines::Exercise> next() = 0;
    /// Called once for an exercise: at the first wrong move or hint, or else when it is solved.
    virtual void recordFirstAttempt(bool /*isSolved*/) {}
    /// Called when it is solved, however many attempts that took.
    virtual void recordCompletion() {}
    /// Whether a retry counts for less, which the player is then told.
    virtual bool countsFirstAttempts() const { return true; }

    /// How the player is getting on.
    virtual QString status() const = 0;
    /// For when no exercise is left.
    virtual PromptBar::Prompt farewell() const = 0;
};

std::unique_ptr<Course> lessonCourse(std::vector<lines::Exercise> lessons, Profiles& profiles,
                                     const std::string& profile);
/// The puzzles must outlive it.
std::unique_ptr<Course> puzzleCourse(const GameKind& kind, std::span<const lines::Puzzle> puzzles,
                                     Profiles& profiles, const std::string& profile);
/// Those mistakes, or if none is given, the ones that are due.
std::unique_ptr<Course> mistakeCourse(const GameKind& kind, Profiles& profiles,
                                      const std::string& profile,
                                      std::vector<std::string> ids = {});

} // namespace quadrille::ui
