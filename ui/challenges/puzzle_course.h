#pragma once

#include "core/training/puzzle_progress.h"
#include "ui/challenges/course.h"

namespace quadrille::ui {

/// The rated stream of a book, which must outlive it. An item's key is a puzzle's position.
std::unique_ptr<Course> puzzleCourse(const Learner& learner, const PuzzleBook& book);

/// Such as "Your puzzle rating: 812 (+14)".
QString describeRating(const PuzzleProgress& progress);

} // namespace quadrille::ui
