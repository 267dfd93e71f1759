#pragma once

#include "core/game/record.h"
#include "core/pente/exercises.h"
#include "core/storage/progress_store.h"

namespace quadrille::ui {

/// Exercises in chapters. They are made a chapter at a time, since each has a game to replay.
struct Course {
    struct Chapter {
        Text name;
        std::function<std::vector<pente::Exercise>()> exercises;
    };

    /// The name of the progress store's list of the exercises that are done.
    QString progress;
    std::vector<Chapter> chapters;
};

Course lessonCourse(ProgressStore& progressStore, const std::string& player);
Course puzzleCourse(ProgressStore& progressStore, const std::string& player);

/// The wins that a human missed become puzzles.
void keepMissedWins(const Record& record, const Review& review, ProgressStore& progressStore);

} // namespace quadrille::ui
