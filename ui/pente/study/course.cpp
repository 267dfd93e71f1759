#include "ui/pente/study/course.h"

#include "core/game/review.h"
#include "core/pente/variants.h"

namespace quadrille::ui {
namespace {

using pente::Puzzle;

constexpr const char* missedWins = "pente missed wins";

Course::Chapter chapterOf(Text name, std::vector<Puzzle> puzzles) {
    return {std::move(name), [puzzles = std::move(puzzles)] {
                std::vector<pente::Exercise> exercises;
                for (const Puzzle& puzzle : puzzles)
                    if (auto exercise = puzzle.exercise(static_cast<int>(exercises.size()) + 1))
                        exercises.push_back(std::move(*exercise));
                return exercises;
            }};
}

} // namespace

Course lessonCourse(ProgressStore& progressStore, const std::string& player) {
    return {progressStore.listOf(player, "pente lessons done"),
            {{phrase("Exercises", "Lessons"), pente::lessons}}};
}

Course puzzleCourse(ProgressStore& progressStore, const std::string& player) {
    Course course{progressStore.listOf(player, "pente puzzles solved"), {}};
    for (int length = 1; length <= pente::longestPuzzle; ++length) {
        std::vector<Puzzle> puzzles = pente::standardPuzzles();
        std::erase_if(puzzles, [&](const Puzzle& puzzle) { return puzzle.winsIn != length; });
        course.chapters.push_back(chapterOf(
            phrase("Exercises", "Win in %1").with(countOfMoves(length)), std::move(puzzles)));
    }
    std::vector<Puzzle> missed;
    for (const QString& line : progressStore.list(progressStore.listOf(player, missedWins)))
        if (auto puzzle = Puzzle::parse(line.toStdString()))
            missed.push_back(std::move(*puzzle));
    course.chapters.push_back(
        chapterOf(phrase("Exercises", "From reviewed games"), std::move(missed)));
    return course;
}

void keepMissedWins(const Record& record, const Review& review, ProgressStore& progressStore) {
    // A puzzle is stored as the moves that lead to it from the usual start.
    if (!record.tree.setUp().empty())
        return;
    const OptionValues& options = record.tree.options();
    Puzzle puzzle{0,
                  options.at(rulesKey) +
                      (options.at(pente::freeThirdMoveKey) == "yes" ? "+free" : ""),
                  {}};
    for (const Judgement& judgement : review.moves) {
        const Node& node = record.tree.node(record.tree.nodeAt(puzzle.moves.size() + 1));
        puzzle.winsIn = judgement.missedWin;
        if (puzzle.winsIn > 0 && puzzle.winsIn <= pente::longestPuzzle &&
            record.players[node.seat].isHuman())
            progressStore.add(progressStore.listOf(record.players[node.seat].name, missedWins),
                              QString::fromStdString(puzzle.format()));
        puzzle.moves.push_back(node.move);
    }
}

} // namespace quadrille::ui
