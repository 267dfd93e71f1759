#pragma once

#include "core/exercises/lesson.h"
#include "core/exercises/puzzle.h"
#include "ui/challenges/series_course.h"
#include "ui/pages/game_module.h"

// What a tab has on its page of challenges, besides its ladders.

namespace quadrille::ui {

/// One tile.
struct Challenge {
    /// Unique in its game.
    QString name;
    Text title;
    Artwork picture;
    std::function<Page*(const Learner&)> createPage;
    /// The ids of what there is to do in it. An endless one has none.
    QStringList parts = {};
    /// For an endless one.
    std::function<QString(const Learner&)> caption = {};
};

struct Shelf {
    enum class Kind : std::uint8_t {
        /// Wide tiles. One with a single part is a lesson, which is done or not.
        Courses,
        /// Small pictures, each with its stars.
        Scenes,
    };

    Text title;
    Kind kind;
    const GameKind* game;
    /// A few words beside the title.
    Text note = {};
    std::vector<Challenge> challenges = {};
};

struct Curriculum {
    std::vector<Shelf> shelves;
    /// The challenge of each day, in the tab's first game.
    Artwork dailyPicture;
    std::function<Page*(const Learner&, QDate day)> createDailyPage;
};

/// A small picture of a position, in the unit square.
using Thumbnail = std::function<Artwork(const GameTree&)>;

// The module and the book must outlive what these give.
Shelf lessonShelf(const GameModule& module, const std::vector<Lesson>& lessons,
                  const Thumbnail& thumbnail);
/// The packs, then the rated stream.
Shelf puzzleShelf(const GameModule& module, const PuzzleBook& book, const Thumbnail& thumbnail);
Page* createDailyPuzzle(const GameModule& module, const PuzzleBook& book, const Learner& learner,
                        QDate day);

QStringList idsOf(const Series& series);
/// The tile of a rated stream.
Challenge endlessChallenge(Artwork picture, std::function<Page*(const Learner&)> createPage);

} // namespace quadrille::ui
