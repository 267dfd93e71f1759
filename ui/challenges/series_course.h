#pragma once

#include "ui/challenges/course.h"

namespace quadrille::ui {

/// A fixed list: the lessons of a game, or a pack.
struct Series {
    Text title;
    std::vector<Course::Item> items;
    Course::Scoring scoring = Course::Scoring::Stars;
    /// How stars are earned, if that needs saying.
    Text note = {};
};

/// It opens on that item, or else on the first that is not done.
std::unique_ptr<Course> seriesCourse(const Learner& learner, Series series,
                                     std::optional<std::size_t> first = {});

/// Names a day's challenge in the player's progress.
QString idOfDay(QDate day);
/// One item, which is that day's challenge.
std::unique_ptr<Course> dailyCourse(const Learner& learner, QDate day, std::string key);
/// For a friend to read. It gives nothing of the solution away.
QString lineForDay(const Learner& learner, QDate day);

} // namespace quadrille::ui
