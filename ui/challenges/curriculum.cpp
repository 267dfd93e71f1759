#include "ui/challenges/curriculum.h"

#include "ui/challenges/exercise_page.h"
#include "ui/challenges/puzzle_course.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace quadrille::ui {
namespace {

Page* createPuzzlePage(const GameModule& module, const PuzzleBook& book,
                       std::unique_ptr<Course> course) {
    return new ExercisePage(module, std::move(course), [&book](const std::string& position) {
        return *book.exerciseOf(*book.find(position));
    });
}

} // namespace

QStringList idsOf(const Series& series) {
    QStringList ids;
    for (const Course::Item& item : series.items)
        ids << item.id;
    return ids;
}

Challenge endlessChallenge(Artwork picture, std::function<Page*(const Learner&)> createPage) {
    const auto withLoop = [picture = std::move(picture)](QPainter& painter) {
        paintInto(painter, {0, 0, 1, 1}, picture);
        fillDisc(painter, {0.5, 0.5}, 0.37, theme().card);
        QPainterPath loop({0.5, 0.5});
        loop.cubicTo(0.84, 0.14, 0.84, 0.86, 0.5, 0.5);
        loop.cubicTo(0.16, 0.14, 0.16, 0.86, 0.5, 0.5);
        painter.strokePath(loop, roundPen(theme().accent, 0.065));
    };
    return {.name = "endless",
            .title = phrase("Challenges", "Endless"),
            .picture = withLoop,
            .createPage = std::move(createPage),
            .caption = [](const Learner&) { return translated(phrase("Puzzles", "At my level")); }};
}

Shelf lessonShelf(const GameModule& module, const std::vector<Lesson>& lessons,
                  const Thumbnail& thumbnail) {
    Series series{phrase("Challenges", "Lessons"), {}, Course::Scoring::Tick};
    for (const Lesson& lesson : lessons)
        series.items.push_back({QString::fromStdString(lesson.id), lesson.id});
    const auto source = [lessons, kind = module.kind](const std::string& id) {
        return std::ranges::find(lessons, id, &Lesson::id)->exercise(*kind);
    };
    Shelf shelf{series.title, Shelf::Kind::Courses, module.kind};
    for (std::size_t index = 0; index < lessons.size(); ++index)
        shelf.challenges.push_back({"lesson" + QString::number(index + 1),
                                    lessons[index].title,
                                    thumbnail(source(lessons[index].id).tree),
                                    [=, &module](const Learner& learner) {
                                        return new ExercisePage(
                                            module, seriesCourse(learner, series, index), source);
                                    },
                                    {series.items[index].id}});
    return shelf;
}

Shelf puzzleShelf(const GameModule& module, const PuzzleBook& book, const Thumbnail& thumbnail) {
    const std::array<Text, PuzzleBook::packCount> titles{
        phrase("Challenges", "First steps"), phrase("Challenges", "Warming up"),
        phrase("Challenges", "Sharp eyes"),  phrase("Challenges", "Thinking ahead"),
        phrase("Challenges", "Tough nuts"),  phrase("Challenges", "Master strokes")};
    const auto pictureOf = [&](const Puzzle& puzzle) {
        return thumbnail(book.exerciseOf(puzzle)->tree);
    };
    Shelf shelf{phrase("Challenges", "Puzzles"), Shelf::Kind::Courses, module.kind};
    for (const PuzzleBook::Pack& pack : book.packs()) {
        Series series{titles.at(shelf.challenges.size()), {}};
        for (const Puzzle* puzzle : pack)
            series.items.push_back({QString::fromStdString(puzzle->position), puzzle->position});
        shelf.challenges.push_back({"pack" + QString::number(shelf.challenges.size() + 1),
                                    series.title, pictureOf(*pack.back()),
                                    [&module, &book, series](const Learner& learner) {
                                        return createPuzzlePage(module, book,
                                                                seriesCourse(learner, series));
                                    },
                                    idsOf(series)});
    }
    shelf.challenges.push_back(
        endlessChallenge(pictureOf(book.puzzles.front()), [&module, &book](const Learner& learner) {
            return createPuzzlePage(module, book, puzzleCourse(learner, book));
        }));
    return shelf;
}

Page* createDailyPuzzle(const GameModule& module, const PuzzleBook& book, const Learner& learner,
                        QDate day) {
    return createPuzzlePage(module, book,
                            dailyCourse(learner, day, book.ofDay(day.toJulianDay()).position));
}

} // namespace quadrille::ui
