#include "ui/lines/mistakes.h"

#include "core/lines/records/stones.h"
#include "core/training/mistake_deck.h"
#include "ui/challenges/exercise_page.h"
#include "ui/text/wording.h"
#include "ui/theme/theme.h"

namespace quadrille::ui {
namespace {

class MistakeCourse : public Course {
public:
    MistakeCourse(const Learner& learner, std::vector<std::string> ids)
        : Course(learner), ids_(std::move(ids)) {}

    Scoring scoring() const override { return Scoring::FirstAttempt; }
    std::optional<Item> next() override {
        while (shown_ < ids_.size())
            if (const std::string& id = ids_[shown_++]; deck().exercise(id))
                return Item{{}, id};
        isOver_ = true;
        return std::nullopt;
    }
    void recordFirstAttempt(bool isSolved) override {
        solved_ += isSolved ? 1 : 0;
        deck().record(ids_.at(shown_ - 1), isSolved, QDate::currentDate());
    }

    QString status() const override {
        if (ids_.empty())
            return {};
        if (isOver_)
            return translated(phrase("Mistakes", "Found at the first attempt: %1 of %2.")
                                  .with(solved_)
                                  .with(std::ssize(ids_)));
        return translated(
            phrase("Mistakes", "Mistake %1 of %2. Those that you miss come back on another day.")
                .with(static_cast<int>(shown_))
                .with(std::ssize(ids_)));
    }
    std::optional<PromptBar::Prompt> farewell() const override {
        const auto day = deck().nextDayAfter(QDate::currentDate());
        return PromptBar::Prompt{
            translated(ids_.empty() ? phrase("Mistakes", "Nothing to practise today")
                                    : phrase("Mistakes", "That is all for today")),
            translated(day ? phrase("Mistakes", "The next ones come back on %1.")
                                 .with(formatDay(*day).toStdString())
                           : phrase("Mistakes", "Review a game of Pente or five in a row, and "
                                                "your mistakes will come here."))};
    }

private:
    /// Read anew each time, since a review on another page may add to it.
    MistakeDeck deck() const { return MistakeDeck(learner()); }

    std::vector<std::string> ids_;
    std::size_t shown_ = 0;
    int solved_ = 0;
    bool isOver_ = false;
};

Page* createMistakesPage(const GameModule& module, const Learner& learner,
                         std::vector<std::string> ids) {
    // Until there is an exercise, it shows an empty board of the usual large size.
    const auto variant =
        std::ranges::find(module.kind->foreignFormat.variants, true, &ForeignVariant::isDefault);
    return new ExercisePage(
        module, std::make_unique<MistakeCourse>(learner, std::move(ids)),
        [learner](const std::string& id) { return *MistakeDeck(learner).exercise(id); },
        {{rulesKey, variant->rules.id}});
}

std::vector<std::string> mistakesDue(const Learner& learner) {
    return MistakeDeck(learner).dueOn(QDate::currentDate());
}

} // namespace

std::function<Page*()> keepMistakes(const GameModule& module, const Record& record,
                                    const Review& review, Profiles& profiles) {
    if (record.imported || lines::boardOf(record.tree).rules.rowToWin != lines::lineToWin)
        return {};
    const PerSeat<PlayerInfo> players = profiles.identify(record.players);
    const Learner home{&profiles, players[homeSeat(record)].profile, module.kind};
    std::vector<std::string> ids;
    for (const Seat seat : bothSeats)
        if (const std::string& profile = players[seat].profile; profiles.find(profile))
            if (const auto added = MistakeDeck({&profiles, profile, module.kind})
                                       .add(record.tree, review, seat, QDate::currentDate());
                profile == home.profile)
                ids.insert(ids.end(), added.begin(), added.end());
    if (ids.empty())
        return {};
    return [&module, home, ids] { return createMistakesPage(module, home, ids); };
}

Challenge mistakesChallenge(const GameModule& module, Artwork picture) {
    const auto withArrow = [picture = std::move(picture)](QPainter& painter) {
        paintInto(painter, {0, 0, 1, 1}, picture);
        fillDisc(painter, {0.5, 0.5}, 0.37, theme().card);
        painter.setPen(roundPen(theme().accent, 0.065));
        painter.drawArc(QRectF(0.3, 0.31, 0.4, 0.4), 190 * 16, 300 * 16);
        painter.drawPolyline(QPolygonF({{0.35, 0.26}, {0.35, 0.38}, {0.47, 0.39}}));
    };
    return {.name = "mistakes",
            .title = phrase("Mistakes", "My mistakes"),
            .picture = withArrow,
            .createPage =
                [&module](const Learner& learner) {
                    return createMistakesPage(module, learner, mistakesDue(learner));
                },
            .caption =
                [](const Learner& learner) {
                    const auto due = std::ssize(mistakesDue(learner));
                    return translated(
                        due == 0 ? phrase("Mistakes", "None today")
                                 : phrase("Mistakes", "%n position(s) to try again", nullptr, due));
                }};
}

} // namespace quadrille::ui
