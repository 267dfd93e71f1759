#include "ui/lines/training/training.h"

#include "core/lines/records/stones.h"
#include "core/training/mistake_deck.h"
#include "ui/lines/training/exercise_page.h"
#include "ui/text/wording.h"

namespace quadrille::ui {

Page* Training::createPage(std::unique_ptr<Course> course) const {
    // Until there is an exercise, it shows an empty board of the usual large size.
    const auto variant =
        std::ranges::find(kind->foreignFormat.variants, true, &ForeignVariant::isDefault);
    return new ExercisePage(*GameTree::start(*kind, {{rulesKey, variant->rules.id}}), createBoard(),
                            std::move(course));
}

Page* Training::createPuzzlePage(const Activity::Context& context) const {
    return createPage(puzzleCourse(*kind, puzzles(), context.notebook.profiles(), context.profile));
}

Page* Training::createMistakesPage(const Activity::Context& context) const {
    return createPage(mistakeCourse(*kind, context.notebook.profiles(), context.profile));
}

std::function<Page*()> Training::keepMistakes(const Record& record, const Review& review,
                                              Profiles& profiles) const {
    if (record.imported || lines::boardOf(record.tree).rules.rowToWin != lines::lineToWin)
        return {};
    const PerSeat<PlayerInfo> players = profiles.identify(record.players);
    const std::string& home = players[homeSeat(record)].profile;
    std::vector<std::string> ids;
    for (const Seat seat : bothSeats)
        if (const std::string& profile = players[seat].profile; profiles.find(profile))
            if (const auto added = MistakeDeck(profiles, *kind, profile)
                                       .add(record.tree, review, seat, QDate::currentDate());
                profile == home)
                ids.insert(ids.end(), added.begin(), added.end());
    if (ids.empty())
        return {};
    return [training = *this, &profiles, home, ids] {
        return training.createPage(mistakeCourse(*training.kind, profiles, home, ids));
    };
}

} // namespace quadrille::ui
