#include "ui/naval/solitaire/solitaire_courses.h"

#include "core/base/random.h"
#include "core/naval/solitaire/deductions.h"
#include "ui/challenges/puzzle_course.h"
#include "ui/naval/chart_art.h"
#include "ui/naval/ship_art.h"
#include "ui/naval/solitaire/piece_art.h"
#include "ui/naval/solitaire/solitaire_page.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

using naval::solitaire::formatRecipe;
using naval::solitaire::hardestGrade;
using naval::solitaire::largestSize;
using naval::solitaire::Recipe;
using naval::solitaire::smallestSize;

constexpr const char* endlessId = "endless solitaire";

Text nameOfGrade(int grade) {
    const std::array names{phrase("Puzzles", "Easy"), phrase("Puzzles", "Medium"),
                           phrase("Puzzles", "Hard"), phrase("Puzzles", "Very hard")};
    return names.at(grade - 1);
}

/// It is a scale, and was not measured: a grade counts for five steps of size.
int ratingOf(const Recipe& recipe) {
    return 500 + 400 * (recipe.grade - 1) + 80 * (recipe.size - smallestSize);
}

class EndlessSolitaire : public Course {
public:
    explicit EndlessSolitaire(const Learner& learner) : Course(learner), progress_(learner) {}

    Scoring scoring() const override { return Scoring::FirstAttempt; }
    QString status() const override {
        return describeRating(progress_) + '\n' + translated(nameOfGrade(recipe_.grade)) +
               QString(", %1 × %1").arg(recipe_.size);
    }

    std::vector<Chooser> choosers() const override {
        QStringList grades{translated(phrase("Puzzles", "At my level"))};
        for (int grade = 1; grade <= hardestGrade; ++grade)
            grades << translated(nameOfGrade(grade));
        QStringList sizes;
        for (int size = smallestSize; size <= largestSize; ++size)
            sizes << QString("%1 × %1").arg(size);
        return {{"grade", translated(phrase("Puzzles", "Difficulty")), grades, grade_},
                {"size", translated(phrase("Puzzles", "Size")), grade_ == 0 ? QStringList() : sizes,
                 recipe_.size - smallestSize}};
    }
    void choose(std::size_t chooser, int choice) override {
        if (chooser == 0)
            grade_ = choice;
        else
            recipe_.size = smallestSize + choice;
    }

    std::optional<Item> next() override {
        progress_.forgetChange();
        const auto begun =
            naval::solitaire::Draft::parse(learner().progress().draftOf(endlessId).toStdString());
        if (std::exchange(isFirst_, false) && begun)
            recipe_ = begun->recipe;
        else
            recipe_ = grade_ == 0 ? suitedRecipe() : Recipe{recipe_.size, grade_, random_.next()};
        return Item{endlessId, formatRecipe(recipe_)};
    }
    void recordFirstAttempt(bool isSolved) override { progress_.rate(ratingOf(recipe_), isSolved); }

private:
    Recipe suitedRecipe() {
        std::vector<Recipe> all;
        for (int grade = 1; grade <= hardestGrade; ++grade)
            for (int size = smallestSize; size <= largestSize; ++size)
                all.push_back({size, grade, random_.next()});
        random_.shuffle(all);
        return std::ranges::min(
            all, {}, [wanted = progress_.ratingWanted(Stretch::OwnLevel)](const Recipe& recipe) {
                return std::abs(ratingOf(recipe) - wanted);
            });
    }

    PuzzleProgress progress_;
    Random random_{Random::freshSeed()};
    Recipe recipe_{smallestSize, 1, 0};
    /// 0 for the player's own level.
    int grade_ = 0;
    bool isFirst_ = true;
};

Series packOf(int grade) {
    const std::array titles{phrase("Solitaire", "Flat calm"), phrase("Solitaire", "Fresh breeze"),
                            phrase("Solitaire", "Heavy swell"), phrase("Solitaire", "Full storm")};
    constexpr std::array sizes{6, 6, 6, 7, 7, 7, 8, 8, 9, 10};
    Series series{titles.at(grade - 1), {}};
    for (const int size : sizes) {
        const std::string key =
            formatRecipe({size + std::max(0, grade - 2), grade, series.items.size() + 1});
        series.items.push_back({"solitaire " + QString::fromStdString(key), key});
    }
    return series;
}

} // namespace

Artwork solitairePicture(int grade) {
    return [grade](QPainter& painter) {
        const std::array<naval::Ship, hardestGrade> ships{
            {{{1, 0}, across, 3}, {{3, 2}, across, 2}, {{3, 0}, across, 1}, {{0, 4}, down, 2}}};
        const Size sea{grade < hardestGrade ? 4 : 5, grade < hardestGrade ? 4 : 5};
        const PainterScope scope(painter);
        paintSeaTile(painter, sea);
        for (const Cell cell : sea.cells())
            if (cell.row == 2 || (cell.row == 0 && cell.column < grade))
                paintWaves(painter, cell);
        for (const naval::Ship& ship : std::span(ships).first(grade))
            paintShip(painter, ship, ShipLook::Afloat);
    };
}

Shelf solitaireShelf(const GameKind& kind) {
    Shelf shelf{phrase("Solitaire", "Battleship solitaire"), Shelf::Kind::Courses, &kind,
                phrase("Solitaire", "Find the fleet by logic alone.")};
    for (int grade = 1; grade <= hardestGrade; ++grade) {
        const Series series = packOf(grade);
        shelf.challenges.push_back({"pack" + QString::number(grade), series.title,
                                    solitairePicture(grade),
                                    [series](const Learner& learner) {
                                        return new SolitairePage(seriesCourse(learner, series));
                                    },
                                    idsOf(series)});
    }
    shelf.challenges.push_back(endlessChallenge(solitairePicture(1), [](const Learner& learner) {
        return new SolitairePage(std::make_unique<EndlessSolitaire>(learner));
    }));
    return shelf;
}

Page* createDailySolitaire(const Learner& learner, QDate day) {
    const int grade = day.dayOfWeek() >= Qt::Saturday ? 3 : 2;
    return new SolitairePage(dailyCourse(
        learner, day, formatRecipe({8, grade, static_cast<std::uint64_t>(day.toJulianDay())})));
}

} // namespace quadrille::ui
