#include "ui/analysis/repertoire_course.h"

#include "core/base/random.h"
#include "core/exercises/drill.h"
#include "core/training/repertoire_deck.h"
#include "ui/challenges/exercise_page.h"
#include "ui/text/wording.h"

namespace quadrille::ui {
namespace {

class RepertoireCourse : public Course {
public:
    RepertoireCourse(const Learner& learner, int lines) : Course(learner), lines_(lines) {}

    Scoring scoring() const override { return Scoring::FirstAttempt; }
    std::optional<Item> next() override {
        if (++shown_ > lines_)
            return std::nullopt;
        return Item{{}, std::to_string(shown_ - 1)};
    }
    void recordFirstAttempt(bool isSolved) override { known_ += isSolved ? 1 : 0; }
    void recordMove(const Position& before, bool isRight) override {
        RepertoireDeck(learner()).record(before.key()->hash, isRight, QDate::currentDate());
    }

    QString status() const override {
        if (shown_ > lines_)
            return {};
        return translated(
            phrase("Repertoire", "Line %1 of %2. The moves that you miss come back on another day.")
                .with(shown_)
                .with(lines_));
    }
    std::optional<PromptBar::Prompt> farewell() const override {
        return PromptBar::Prompt{
            translated(phrase("Repertoire", "That is the whole repertoire")),
            translated(
                phrase("Repertoire", "Lines without a slip: %1 of %2.").with(known_).with(lines_))};
    }

private:
    int lines_;
    int shown_ = 0;
    int known_ = 0;
};

} // namespace

Page* createRepertoirePage(const GameModule& module, const Record& record, const Learner& learner) {
    const auto repertoire =
        std::make_shared<const Repertoire>(record.tree, *repertoireColourOf(record));
    const std::vector<Repertoire::Line> lines =
        RepertoireDeck(learner).linesFor(*repertoire, QDate::currentDate(), Random::freshSeed());
    return new ExercisePage(
        module, std::make_unique<RepertoireCourse>(learner, static_cast<int>(lines.size())),
        [repertoire, lines](const std::string& key) {
            return drillOf(repertoire, lines.at(std::stoul(key)), Random::freshSeed());
        },
        record.tree.options());
}

} // namespace quadrille::ui
